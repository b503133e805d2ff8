"""A phone as a headless Chromium of its own, with a small screen and a finger."""

import os
import shutil
from contextlib import contextmanager

from selenium import webdriver

from build.virtual_desktop import wait_for

PROGRAMS = ("chromium", "chromedriver")
UPRIGHT, SIDEWAYS = (320, 568), (568, 320)
FLAGS = (
    *("--headless", "--disable-gpu", "--disable-dev-shm-usage", "--no-proxy-server"),
    *("--disable-background-networking", "--disable-component-update"),
    "--force-prefers-reduced-motion",  # painting each frame costs more than all else
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)

# Where a finger would land on it: null unless it can be seen there.
AIM = """
const element = document.querySelector(arguments[0]);
if (!element || element.disabled || element.closest("[inert]")) return null;
element.scrollIntoView({block: "center"});
const box = element.getBoundingClientRect();
const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
return element.contains(document.elementFromPoint(x, y)) ? {x, y} : null;
"""

FAULTS = """
const faults = [];
for (const element of document.querySelectorAll("button, input, h1, h2, h3, p, .name, img")) {
  if (!element.checkVisibility() || element.closest(".unseen")) continue;
  const box = element.getBoundingClientRect();
  const name = element.getAttribute("aria-label") || element.textContent.trim();
  const fault = (what) => faults.push(`${what}: ${name || element.outerHTML}`);
  if (element.matches("img")) {
    if (!element.naturalWidth) fault("no picture");
    continue;
  }
  if (box.left < 0 || box.right > innerWidth + 0.5) fault("off the side");
  if (element.closest("#top, #bar") && box.bottom > innerHeight + 0.5) fault("off the end");
  if (element.matches("button, input")) {
    if (Math.min(box.width, box.height) < 43.5) fault("small target");
    if (!name) fault("no label");
  } else if (element.scrollWidth > element.clientWidth + 1) {
    fault("too wide");
  }
}
return faults;
"""


@contextmanager
def phone(meanwhile=lambda: None, sharpness=1):
    """`meanwhile` runs while it waits, for a table in this same process."""
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    as_root = ("--no-sandbox",) if os.name == "posix" and os.geteuid() == 0 else ()
    for flag in (*FLAGS, *as_root):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    service = webdriver.ChromeService(shutil.which("chromedriver"))
    with webdriver.Chrome(options, service) as driver:
        yield Page(driver, meanwhile, sharpness)


class Page:
    def __init__(self, driver, meanwhile, sharpness):
        self.driver, self.meanwhile, self._sharpness = driver, meanwhile, sharpness
        self.turn(UPRIGHT)
        self.command("Emulation.setTouchEmulationEnabled", enabled=True)

    def command(self, name, **arguments):
        return self.driver.execute_cdp_cmd(name, arguments)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def turn(self, size):
        screen = {"width": size[0], "height": size[1], "deviceScaleFactor": self._sharpness}
        self.command("Emulation.setDeviceMetricsOverride", mobile=True, **screen)

    def until(self, what, find):
        def attempt():
            self.meanwhile()
            return find()

        try:
            return wait_for(what, attempt)
        except TimeoutError as error:
            error.add_note(self.text())
            raise

    def text(self):
        return self.run("return document.body.innerText")

    def reads(self, words):
        self.until(repr(words), lambda: words in self.text())

    def each(self, selector, value="e.textContent"):
        script = f"return [...document.querySelectorAll(arguments[0])].map((e) => {value})"
        return self.run(script, selector)

    def aim(self, selector):
        return self.until(selector, lambda: self.run(AIM, selector))

    def tap(self, selector):
        self.touch(self.aim(selector))

    def touch(self, point):
        self.command("Input.dispatchTouchEvent", type="touchStart", touchPoints=[point])
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def choose(self, path):
        """The steps of a choice, by their ids. The parts of a set are ticked backwards."""
        first, *rest = path
        tile, option, asked = f'[data-tile="{first}"]', f'[data-option="{first}"]', self.question
        places = f".notice {option}", f"#hand {tile}", f"#bar {option}", tile
        self.tap(next(filter(self.each, places)))
        self.until("a panel", lambda: self.each(".chooser") or self.question != asked)
        steps = (rest or [first]) if self.question == asked else []
        while steps and not self.each(".set"):
            self.tap(f'.chooser [data-option="{steps.pop(0)}"]')
        for step in reversed(steps) if self.each(".finish:disabled") else ():
            self.tap(f'.set [data-option="{step}"][aria-pressed="false"]')
        if steps:
            self.tap(".finish")
        self.until("the answer", lambda: self.question != asked)

    @property
    def question(self):
        """Its number, as text; empty unless this phone is being asked."""
        return self.run("return document.getElementById('table').dataset.question ?? ''")

    def faults(self):
        """What is cut off, too small for a finger, unlabelled or missing."""
        self.until("its pictures", lambda: all(self.each("img", "e.complete")))
        self.run("return document.fonts.ready.then(() => null)")
        return self.run(FAULTS)

    def complaints(self):
        """From the console, which is also where a refused request to elsewhere would show."""
        return [entry["message"] for entry in self.driver.get_log("browser")]
