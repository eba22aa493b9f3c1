background(colour) then objects(plain) | sort(area, ascending) | each(bar(area, right) | resize(scene | main | area, 1, left) | centre_on(solid) | solid) | line_up(down, 0)
