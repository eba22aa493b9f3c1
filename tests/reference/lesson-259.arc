background(black) then paint { drop(yellow) | split_colours | each(add(scene | outside(layer) | recolour(yellow)) | circulate(layer | area) | drop(yellow)) | union; yellow where scene; }
