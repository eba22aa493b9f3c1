# arc-evolve program, format 1
background(orange)
then split_colours | sort(area, ascending) | each(bar(area, right)) | level(straight) | line_up(down, 0)
