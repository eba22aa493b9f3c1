background(orange)
then objects(plain) | sort(reach(right), ascending) | pass_colours(forward) | union
