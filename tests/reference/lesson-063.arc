background(black) then panels | each(scene | unlike(layer) | dot | centre_on(layer)) | summary
