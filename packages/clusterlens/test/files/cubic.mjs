import { defineDistance } from '@clusterlens/core';

export const cubic = defineDistance({
  id: 'cubic',
  title: 'Minkowski, p = 3',
  between: (a, b) => Math.cbrt(a.reduce((sum, value, j) => sum + Math.abs(value - b[j]) ** 3, 0)),
});
