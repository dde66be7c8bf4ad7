-- Should climb up and to the right, and say how much floor there is.

---@return Action?
function think()
  say((width - 2)(height + 2))
  step(1 -1)
end
