background(black)
then split_colours | sort(area, ascending) | chart(area, left) | resize(scene | solid | width, scene | solid | height, down_right)
