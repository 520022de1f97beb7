// Once the pen has been taken, its old holder goes back to the sheet.

import { find } from "../../games/dom.js";
import { Channel } from "../live/channel.js";

const { token } = find("#pen").dataset;
new Channel(`/ws/pad/${token}/`).on("pad", (sheet) => sheet.is_writer || location.replace(`/score/${token}/`));
