background(colour) then objects(plain) | each(pour(box, nearest_side)) | union
