# Rewrites the bundled tables from the Debian packages that carry UCI's data. Run it in this folder:
#
#   apt-get install r-cran-mlbench
#   apt-get download weka python3-sklearn
#   for deb in *.deb; do dpkg -x "$deb" unpacked; done
#   Rscript bundle.R unpacked
#
# Each table gets back the columns and class codes of UCI's own file. UciTest checks the result against those files.

unpacked <- commandArgs(trailingOnly = TRUE)[1]

bundle <- function(task, table) {
  out <- gzfile(file.path("src/main/resources/descent/datasets/uci", paste0(task, ".csv.gz")), "wb", compression = 9)
  write.table(table, out, sep = ",", na = "?", quote = FALSE, row.names = FALSE, col.names = FALSE)
  close(out)
}

# mlbench spells out the classes in its last column; `codes` are UCI's for them, in the order of the factor's levels.
mlbench <- function(name, codes = NULL) {
  table <- get(data(list = name, package = "mlbench"))
  if (!is.null(codes)) levels(table[[ncol(table)]]) <- codes
  table
}

bundle("breast-cancer-wi", mlbench("BreastCancer", c(2, 4)))
bundle("ionosphere", mlbench("Ionosphere", c("b", "g")))
bundle("letter-recognition", mlbench("LetterRecognition"))
bundle("sat", mlbench("Satellite", c(1:5, 7)))
bundle("shuttle", mlbench("Shuttle", 1:7))
bundle("sonar", mlbench("Sonar"))
bundle("vehicle", mlbench("Vehicle"))
bundle("voting", mlbench("HouseVotes84"))

glass <- mlbench("Glass")
bundle("glass", cbind(seq_len(nrow(glass)), glass))

zoo <- mlbench("Zoo", 1:7)
bundle("zoo", cbind(rownames(zoo), data.frame(data.matrix(zoo))))

# R's and scikit-learn's Iris correct two rows of UCI's; Weka's does not.
arff <- readLines(file.path(unpacked, "usr/share/doc/weka/examples/iris.arff"))
bundle("iris", grep("^[0-9]", arff, value = TRUE))

sklearn <- file.path(unpacked, "usr/lib/python3/dist-packages/sklearn/datasets/data")
wine <- read.csv(file.path(sklearn, "wine_data.csv"), header = FALSE, skip = 1)
bundle("wine", cbind(wine[14] + 1, wine[1:13]))
