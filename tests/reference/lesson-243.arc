background(colour) then paint { main | holes | substitute(scene | main | rest, turned); } | window(main)
