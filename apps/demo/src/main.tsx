import { render } from 'preact';
import { App } from './app';
import { keepFocus } from './state/keep-focus';

render(<App />, document.body);
keepFocus();
