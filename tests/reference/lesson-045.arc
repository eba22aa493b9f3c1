background(colour) then paint { outside(motley) | cells | each(scene | motley | pace(layer)) | union; }
