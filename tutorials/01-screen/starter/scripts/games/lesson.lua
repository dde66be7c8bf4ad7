-- The engine calls draw whenever it needs a new picture.

function draw()
  cls()

  locate(1, 1)
  color("white")
  print("This is turn " .. turn)

  -- A star that slides to the left, and starts again.
  -- The end of the lesson explains its sum.
  locate(2, width - turn % width)
  color("light red")
  print("*")

  -- 1. Draw your @ here.

  -- 2. Draw the wall here.
end
