"""Every screen, by axe-core's rules and a finger's size, and a game by the keyboard alone."""

from selenium.webdriver import Keys

from browser_audit import AUDIT, AXE, AuditedTest
from browser_support import ELSEWHERE, at_host
from browser_tab import PHONE, until


class Access(AuditedTest):
    def audit_every_screen(self, scheme, **options):
        url = self.listen("serve")
        tab = self.open(url, script=AXE, **options)
        tab.devtools("Emulation.setEmulatedMedia",
                     features=[{"name": "prefers-color-scheme", "value": scheme}])
        tab.click("summary")
        self.audit(tab, "#with-friend")
        tab.click("#rules:enabled")
        self.audit(tab, "#sentences")
        tab.click("#no")
        tab.click("#share-device")
        self.audit(tab, "dialog")
        tab.click("#yes")
        self.audit(tab, "[data-stage=placing]")
        tab.place_at_random()
        self.audit(tab, "#claim")
        tab.click("#leave")

        tab.click("#level-hard")
        tab.place_at_random()
        tab.click("#hint")
        self.audit(tab, ".heat")
        tab.click("#hint")
        tab.shoot()
        self.audit(tab, "[data-stage=finished]")
        tab.click("#review-game")
        self.audit(tab, "#costliest:enabled")
        tab.click("#back")
        tab.click("#leave")
        tab.click("#open-history")
        self.audit(tab, "#history .dot")
        tab.click("#back")
        tab.click("#open-adviser")
        tab.click("#suggest")
        self.audit(tab, "#fleet")
        tab.click("#back")

        link = tab.invite()
        self.audit(tab, "#waiting")
        guest = self.open(at_host(link, ELSEWHERE), script=AXE)
        self.audit(guest, "#join")
        guest.join()
        guest.say("Hello")
        tab.expect("#log", "Hello")
        tab.press("t")
        self.audit(tab, "#chat.open")

    def test_the_audit_can_find_a_fault(self):
        tab = self.open(self.listen("serve"), script=AXE)
        tab.run("document.querySelector('#level-easy').textContent = ''")
        self.assertRegex("".join(tab.driver.execute_async_script(AUDIT)), "^button-name")

    def test_on_a_light_desktop(self):
        self.audit_every_screen("light")

    def test_on_a_dark_phone(self):
        self.audit_every_screen("dark", screen=PHONE)

    def test_a_screen_reader_s_user_plays_by_the_keyboard_alone(self):
        tab = self.open(self.publish())

        def tab_to(control):
            until(lambda: tab.press(Keys.TAB) or tab.run("return document.activeElement.id")
                  == control, lambda: f"the focus on {control}")

        def spoken():
            """The cell that Chromium gives a screen reader as the one in focus."""
            nodes = tab.devtools("Accessibility.getFullAXTree")["nodes"]
            cell, = (value["value"]["relatedNodes"][0]["backendDOMNodeId"] for node in nodes
                     for value in node.get("properties", []) if value["name"] == "activedescendant"
                     and {"name": "focused", "value": {"type": "booleanOrUndefined", "value": True}}
                     in node["properties"])
            return next(node["name"]["value"] for node in nodes
                        if node.get("backendDOMNodeId") == cell)

        tab_to("level-easy")
        tab.press(Keys.ENTER)
        tab.stage("placing")
        tab.press(Keys.RIGHT, Keys.SPACE)
        self.assertEqual(spoken(), "B1, ship of 4 cells, in hand, down")
        tab.press("r", Keys.ENTER)
        tab.stage("my-turn")
        tab.press(Keys.DOWN, Keys.RIGHT * 2)
        self.assertEqual(spoken(), "C2, unknown")
        tab.press(Keys.ENTER)
        self.assertRegex(spoken(), "C2, .*(miss|hit|sunk)")
        self.assertRegex(tab.text("[aria-live] #remark"), r"[A-J]\d")
        self.assertIn("You: C2", tab.text("#shots"))
        tab_to("resign")
        tab.press(Keys.ENTER)
        tab_to("yes")
        tab.press(Keys.ENTER)
        tab.expect("[aria-live] #headline", "You lose")
        tab_to("review-game")
        tab.press(Keys.ENTER)
        tab.expect("#shot", "Shot")
