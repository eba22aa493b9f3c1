split_colours | sort(extent, descending) | pass_colours(forward) | union
