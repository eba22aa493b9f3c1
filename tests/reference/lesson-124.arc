background(colour) then keep(colour) | add(regions | having(margin, above, 0) | each(scene | inside(layer) | pour(layer, down)) | union)
