// The plugin modules that the demo offers beside the built-in ones. To add one, add its line.
// The exported name is that of its package, and of the file that the Export tab offers.
export * as 'clusterlens-mean-shift' from 'clusterlens-mean-shift';
