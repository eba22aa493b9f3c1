background(colour) then objects(plain) | sort(area, descending) | each(dot | scale(layer | area)) | overlay(any) | mirror(top_bottom)
