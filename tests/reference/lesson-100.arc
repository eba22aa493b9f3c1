background(colour) then paint { panels | each(solid | first(layer | area | times(layer | solid | width), down) | recolour(layer | colour)) | union; backdrop where outside(lines); }
