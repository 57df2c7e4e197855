# The R peers' side of each race. Takes the job and prints the report of contestant.ts.
job <- jsonlite::fromJSON(commandArgs(trailingOnly = TRUE)[1])
x <- matrix(readBin(file.path(job$folder, "points"), "double", job$rows * job$columns), job$rows, byrow = TRUE)
labels <- readBin(file.path(job$folder, "labels"), "integer", job$rows)
other <- readBin(file.path(job$folder, "otherLabels"), "integer", job$rows)
invisible(lapply(c("cluster", "fpc", "NbClust", "dbscan", "aricode"), loadNamespace))
pdf(NULL)
set.seed(1)

works <- list(
  gap = function() {
    table <- cluster::clusGap(x, kmeans, K.max = 10, B = 100, d.power = 2, nstart = 100, verbose = FALSE)$Tab
    c(table[, "logW"], table[, "E.logW"]) + log(2)
  },
  bootstrap = function() {
    mean(fpc::clusterboot(x, B = 100, clustermethod = fpc::kmeansCBI, krange = job$k, runs = 10, count = FALSE)$bootmean)
  },
  nbClust = function() {
    capture.output(all <- NbClust::NbClust(x, min.nc = 2, max.nc = 10, method = "ward.D2")$All.index)
    c(all[, c("CH", "TraceW", "Silhouette")])
  },
  negativeAri = function() aricode::ARI(labels, other),
  dbscan = function() {
    found <- dbscan::dbscan(x, eps = 0.2, minPts = 10)$cluster
    c(max(found), sum(found == 0))
  }
)

seconds <- c()
while (length(seconds) < job$runs && sum(seconds) < job$seconds) {
  seconds <- c(seconds, system.time(result <- suppressWarnings(works[[job$work]]()))[["elapsed"]])
}
status <- if (file.exists("/proc/self/status")) paste(readLines("/proc/self/status"), collapse = "\n") else ""
cat(jsonlite::toJSON(list(seconds = seconds, result = unname(result), status = jsonlite::unbox(status)), digits = NA))
