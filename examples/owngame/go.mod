module owngame

go 1.26.8
