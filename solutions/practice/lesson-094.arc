# arc-evolve program, format 1
background(grey)
then split_colours | sort(patches, descending) | chart(patches, right)
