-- Slows the bearer, and eats at it more each turn.

function start(who, data)
  data.speed = who.speed
  who.speed = 40
end

function tick(who, data)
  data.bites = (data.bites or 0) + 1
  hurt(who, data.bites, data.by)
end

function finish(who, data)
  who.speed = data.speed
end
