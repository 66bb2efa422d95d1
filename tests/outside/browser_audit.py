"""Holds a screen to axe-core's rules and a finger's size."""

from browser_support import BrowserTest
from support import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text()

# What is still fading in has not its own colours yet.
AUDIT = """
Promise.allSettled(document.getAnimations().map(animation => animation.finished))
  .then(() => axe.run({preload: false}))
  .then(({violations}) => arguments[0](violations.flatMap(
    ({id, nodes}) => nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`))));"""

SMALL_CONTROLS = """
return [...document.querySelectorAll("button, input, select, summary")].filter(control => {
  const {width, height} = control.getBoundingClientRect();
  return width > 0 && Math.min(width, height) < 44;
}).map(control => control.outerHTML);"""


class AuditedTest(BrowserTest):
    maxDiff = None

    def audit(self, tab, screen):
        tab.find(screen)
        with self.subTest(screen):
            self.assertEqual(tab.driver.execute_async_script(AUDIT), [])
            self.assertEqual(tab.run(SMALL_CONTROLS), [])
