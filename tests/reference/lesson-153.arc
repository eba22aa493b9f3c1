background(black) then paint { scene; cells | each(elbow(scene | inside(layer | trail(vertical, 1) | ray(right)) | furthest(left), horizontal)) | union; }
