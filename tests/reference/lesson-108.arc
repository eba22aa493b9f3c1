split_colours | sort(area, descending) | each(add(partners(larger)) | compact) | reverse | line_up(down, 0)
