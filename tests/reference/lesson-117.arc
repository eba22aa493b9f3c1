background(black) then objects(plain) | each(hole_count { 0: shift(opening, 4), _: self }) | union | boxes | reduce(solid | width | halved | halved, solid | height | halved | halved)
