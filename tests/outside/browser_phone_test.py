from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from browser_support import BrowserTest, until


class Phone(BrowserTest):
    def assert_fits(self, tab):
        self.assertEqual(tab.run("""
            return [innerWidth, document.documentElement.scrollWidth,
              ...[...document.querySelectorAll("body *")].filter(element => {
                const box = element.getBoundingClientRect();
                return box.left < 0 || box.right > 360;
              }).map(element => element.outerHTML)]"""), [360, 360])

    def test_placing_and_shooting_by_touch(self):
        tab = self.open(self.listen("serve"), phone=True)
        tab.click("#level-easy")
        tab.stage("placing")

        def expect(field, marks, cells):
            until(lambda: tab.cells(field, *marks) == cells, lambda: f"{marks} at {cells}")

        tab.touch("#own-1")
        expect("own", ["ship being placed"], [0, 10, 20, 30])
        tab.touch("#own-10", "#own-33", "#own-59")
        expect("own", ["ship"], [49, 59, 69, 79])
        tab.touch("#own-11")
        tab.touch("#turn")
        expect("own", ["ship being placed"], [1, 2, 3])
        tab.touch("#set-down")
        expect("own", ["ship"], [1, 2, 3, 49, 59, 69, 79])
        tab.touch("#undo")
        expect("own", ["ship"], [49, 59, 69, 79])
        self.assert_fits(tab)
        tab.touch("#random")
        tab.find("#to-battle")
        tab.touch("#to-battle")

        tab.stage("my-turn")
        tab.touch("#enemy-44")
        tab.expect("#fire", "E5")
        tab.touch("#enemy-45")
        tab.expect("#fire", "F5")
        tab.touch("#enemy-45")
        expect("enemy", ["miss", "hit", "sunk"], [45])
        tab.stage("my-turn")
        tab.touch("#enemy-99")
        tab.expect("#fire", "J10")
        tab.touch("#fire")
        expect("enemy", ["miss", "hit", "sunk"], [45, 99])
        self.assert_fits(tab)

    def test_long_words_fit_in_each_language_and_choices_are_remembered(self):
        host = self.open(self.listen("serve"), phone=True, language="de,uk-UA")
        host.expect("#with-friend", "Грати з другом")
        self.assert_fits(host)
        link = host.invite("Ш" * 50)
        self.assert_fits(host)
        guest = self.open(link, phone=True)
        self.assertEqual(guest.find("#name").get_attribute("value"), "Ш" * 40)
        guest.click("#join")
        for tab in host, guest:
            tab.place_at_random()
        host.click("#open-chat")
        host.find("#message").send_keys("Ш" * 310, Keys.ENTER)
        guest.expect("#open-chat", "1")
        self.assertEqual(guest.texts("#log .said"), ["Ш" * 300])
        self.assert_fits(host)

        for language, letters in ("en", "ABCDEFGHIJ"), ("uk", "АБВГДЕЄЖЗИ"), ("ru", "АБВГДЕЖЗИК"):
            Select(guest.find("#language")).select_by_value(language)
            self.assertEqual("".join(guest.texts("#enemy text")[::2]), letters)
            self.assert_fits(guest)
        guest.driver.refresh()
        guest.expect("#headline", "Ход соперника")
