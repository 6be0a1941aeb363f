/* Runs a network from C, with no Python. classify.py writes resnet18.mlir, and then:
 *
 *     toyc resnet18.mlir -opt -emit=obj -o network.o --header network.h
 *     cc -I. examples/network.c network.o -lm -lpthread -o network
 *     ./network 3 224 224 < pixels.bin
 *
 * The input is one picture as floats, plane after plane. It prints each of the network's outputs.
 */
#include <stdio.h>
#include <stdlib.h>

#include "network.h"

static int fail(const char *why) {
  fprintf(stderr, "%s\n", why);
  return 1;
}

int main(int count, char **words) {
  if (count != 4) return fail("usage: network PLANES HEIGHT WIDTH < PIXELS");
  int64_t planes = atoi(words[1]), height = atoi(words[2]), width = atoi(words[3]);
  size_t size = planes * height * width;
  float *pixels = calloc(size, sizeof(float));
  if (!pixels || fread(pixels, sizeof(float), size, stdin) != size) return fail("too few pixels");

  toyc_f32_4d batch = {
      .aligned = pixels,
      .sizes = {1, planes, height, width},
      .strides = {size, height * width, width, 1},
  };
  toyc_f32_2d scores;
  _mlir_ciface_main(&scores, &batch);
  if (toyc_last_error()) return fail(toyc_last_error());

  for (int64_t k = 0; k < scores.sizes[1]; k++) printf("%f\n", scores.aligned[scores.offset + k]);
  free(scores.allocated);
  free(pixels);
}
