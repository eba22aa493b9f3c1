background(black) then add(march(bearing(solid) | opposite, 0)) then paint { ray(earlier | nearest_side | opposite); }
