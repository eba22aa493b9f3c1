background(black) then paint { objects(nested) | each(crop | within { facing(keep(rarest) | nearest_side) { paint { rarest where furthest(down); keep(rarest) | ray(down); } } }) | union; }
