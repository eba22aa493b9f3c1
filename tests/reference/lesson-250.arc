background(black) then panels | each(runs(all, 3)) | summary
