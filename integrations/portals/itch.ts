// itch.io has no SDK. The page suits any other portal that takes a zip, too.
import { createBoard, show } from './page.js';

show(createBoard());
