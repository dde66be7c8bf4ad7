test {
  name = "diagonal walks until it is blocked",
  turns = 9,
  map = [[
    &...
    ....
    ...#
    ...#
  ]],
  expect = [[
    ....
    ....
    ..&#
    ...#
  ]],
}
