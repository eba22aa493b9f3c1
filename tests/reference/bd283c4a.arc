split_colours | sort(area, descending) | each(bar(area, right)) | line_up(right, 0) | wrap(10) | rotate(anticlockwise)
