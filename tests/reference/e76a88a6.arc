background(black)
then paint { objects(mixed) | having(colours, is, 1) | each(partner(other_colour) | centre_on(layer)) | union }
