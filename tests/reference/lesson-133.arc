background(colour) then objects(plain) | each(long_axis { vertical: shift(down, height), horizontal: shift(right, width), _: self }) | union
