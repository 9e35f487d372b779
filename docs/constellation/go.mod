module constellation

go 1.26.0
