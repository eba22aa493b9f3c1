background(colour) then objects(mixed) | each(crop | orient(keep(black) | bearing(layer | crop), up_left, mirroring) | background(colour)) | overlay(any)
