# Writes pvclust.json: Rscript pvclust.R > pvclust.json. pvclust clusters columns, so it gets the data turned.
library(pvclust)
set.seed(3)
centres <- matrix(rnorm(3 * 40, sd = 0.7), 3)
rows <- round(centres[rep(1:3, each = 4), ] + matrix(rnorm(12 * 40), 12), 2)
fit <- pvclust(t(rows), method.hclust = "average", method.dist = "correlation", nboot = 2000, iseed = 1, quiet = TRUE)
list_of <- function(values) paste0("[", paste(values, collapse = ", "), "]")
rows_of <- function(table) list_of(apply(table, 1, list_of))
cat(sprintf(
  '{"version": "%s", "resamples": 2000, "scales": %s, "rows": %s, "heights": %s, "counts": %s, "au": %s, "bp": %s, "se": %s}\n',
  packageVersion("pvclust"), list_of(fit$r), rows_of(rows), list_of(fit$hclust$height), rows_of(fit$count),
  list_of(fit$edges$au), list_of(fit$edges$bp), list_of(fit$edges$se.au)
))
