background(colour) then prune(keep(rarest)) | recolour(scene | rarest)
