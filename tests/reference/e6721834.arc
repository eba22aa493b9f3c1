zones | each(background(colour)) | sort(area, ascending) | nth(1) | add(complete_to(scene | zones | each(background(colour)) | filter(area, largest) | top, exact))
