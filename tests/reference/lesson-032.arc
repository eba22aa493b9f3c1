background(black) then pad | pad | pad | pad then drop(grey) | add(reflect(all)) | window(scene | keep(grey) | objects(strict) | each(scene | drop(grey) | add(reflect(toward(layer)))) | union)
