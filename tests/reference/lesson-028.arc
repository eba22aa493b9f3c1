background(black) then objects(nested) | each(keep(colour) | add(inside(box | interior(all)) | box)) | union
