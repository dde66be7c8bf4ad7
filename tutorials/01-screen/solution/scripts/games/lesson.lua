-- The engine calls draw whenever it needs a new picture.

function draw()
  cls()

  locate(1, 1)
  color("white")
  print("This is turn " .. turn)

  -- A star that slides to the left, and starts again.
  locate(2, width - turn % width)
  color("light red")
  print("*")

  locate(4, turn + 1)
  color("yellow")
  print("@")

  color("white")
  for column = 1, width do
    locate(5, column)
    print("#")
  end
end
