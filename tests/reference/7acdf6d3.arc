background(colour)
then drop(rarest) | add(objects(plain) | each(connect(horizontal)) | having(area, is, scene | keep(rarest) | area) | union | recolour(scene | rarest))
