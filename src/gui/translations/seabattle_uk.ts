<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk_UA">
<context>
    <name>Commentary</name>
    <message>
        <source>Nobody won</source>
        <translation>Без переможця</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Перемога: %1</translation>
    </message>
    <message>
        <source>%1 won by resignation</source>
        <translation>Перемога: %1, партію здано</translation>
    </message>
    <message>
        <source>%1 won on time</source>
        <translation>Перемога: %1, за часом</translation>
    </message>
    <message>
        <source>%1 won by a lost connection</source>
        <translation>Перемога: %1, обрив зв’язку</translation>
    </message>
    <message>
        <source>%1 won by the audit</source>
        <translation>Перемога: %1, за перевіркою</translation>
    </message>
    <message>
        <source>%1 won by a bot’s fault</source>
        <translation>Перемога: %1, помилка бота</translation>
    </message>
    <message>
        <source>Before the first shot.</source>
        <translation>Перед першим пострілом.</translation>
    </message>
    <message>
        <source>Shot %1 of %2. %3: %4, %5.</source>
        <translation>Постріл %1 із %2. %3: %4, %5.</translation>
    </message>
    <message>
        <source>No fleet fits the answers so far.</source>
        <translation>Жоден флот не узгоджується з цими відповідями.</translation>
    </message>
    <message>
        <source>Wasted: no ship could be there. The best was %1, with %2.</source>
        <translation>Марно: корабля там бути не могло. Найкращий хід — %1, шанс %2.</translation>
    </message>
    <message>
        <source>Its chance was %1, the best there was.</source>
        <translation>Шанс був %1 — найкращий із можливих.</translation>
    </message>
    <message>
        <source>Its chance was %1. The best was %2, with %3.</source>
        <translation>Шанс був %1. Найкращий хід — %2, шанс %3.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Рахуємо…</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n постріл</numerusform>
            <numerusform>%n постріли</numerusform>
            <numerusform>%n пострілів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wasted</source>
        <translation>
            <numerusform>%n марний</numerusform>
            <numerusform>%n марні</numerusform>
            <numerusform>%n марних</numerusform>
        </translation>
    </message>
    <message>
        <source>Skill: %1 of the best chances</source>
        <translation>Майстерність: %1 від найкращого</translation>
    </message>
    <message>
        <source>Luck: %1 hits</source>
        <extracomment>A signed number with one decimal.</extracomment>
        <translation>Везіння: %1 влучання</translation>
    </message>
    <message>
        <source>The fleet was never shown</source>
        <translation>Флот не було показано</translation>
    </message>
    <message>
        <source>Fleet: as hard to find as most</source>
        <translation>Флот: сховано як у більшості</translation>
    </message>
    <message>
        <source>Fleet: hard to find</source>
        <translation>Флот: важко знайти</translation>
    </message>
    <message>
        <source>Fleet: easy to find</source>
        <translation>Флот: легко знайти</translation>
    </message>
    <message numerus="yes">
        <source>(costs %n miss(es); usually %1)</source>
        <translation>
            <numerusform>(коштує %n промах; зазвичай %1)</numerusform>
            <numerusform>(коштує %n промахи; зазвичай %1)</numerusform>
            <numerusform>(коштує %n промахів; зазвичай %1)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>%1 cannot take more games, and is left as it is. The history goes on in %2.</source>
        <translation>До %1 не можна додавати ігри, тож його залишено без змін. Історія продовжується в %2.</translation>
    </message>
    <message>
        <source>The game could not be added to the history: %1.</source>
        <translation>Не вдалося додати гру до історії: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>Не вдається прочитати %1.</translation>
    </message>
    <message>
        <source>Only the first %L1 games are shown.</source>
        <translation>Показано лише перші %L1 ігор.</translation>
    </message>
    <message>
        <source>Skipped in %1: %2.</source>
        <translation>Пропущено в %1: %2.</translation>
    </message>
</context>
<context>
    <name>JsonFile</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Не вдається прочитати %1: %2.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sea Battle, and is left as it is.</source>
        <translation>%1 записано новішою версією «Морського бою», тож його залишено без змін.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Не вдається записати %1: %2.</translation>
    </message>
    <message>
        <source>A file is damaged. It is kept as %1.</source>
        <translation>Файл пошкоджено. Його збережено як %1.</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>ABCDEFGHIJ</source>
        <extracomment>The ten letters that players of this language write above the columns.</extracomment>
        <translation>АБВГДЕЄЖЗИ</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легкий</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Середній</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Важкий</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Експерт</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>мимо</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>поранено</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>потоплено</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Комп’ютер (%1)</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>“%1” in %2 has a wrong value, and is ignored.</source>
        <translation>«%1» у %2 має хибне значення, тому його пропущено.</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Гравець</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Суперник</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Підсумок</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Промахи</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Ігри</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Перемоги</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поразки</translation>
    </message>
    <message>
        <source>Misses in a win</source>
        <translation>Промахів на перемогу</translation>
    </message>
    <message>
        <source>Fewest misses</source>
        <translation>Найменше промахів</translation>
    </message>
</context>
<context>
    <name>Trouble</name>
    <message>
        <source>Another program is using port %1.</source>
        <translation>Порт %1 зайнято іншою програмою.</translation>
    </message>
    <message>
        <source>Cannot create a server at %1: %2.</source>
        <translation>Не вдається створити сервер за адресою %1: %2.</translation>
    </message>
    <message>
        <source>The game at %1 is full, or already over.</source>
        <translation>У грі за адресою %1 немає місця, або її вже закінчено.</translation>
    </message>
    <message>
        <source>The game at %1 needs its whole link. Ask the other player for it.</source>
        <translation>Для гри за адресою %1 потрібне повне посилання. Попросіть його в іншого гравця.</translation>
    </message>
    <message>
        <source>No game at %1 has that link. It is mistyped, or its game is over.</source>
        <translation>На %1 немає гри з таким посиланням. У ньому помилка, або гру вже закінчено.</translation>
    </message>
    <message>
        <source>The server at %1 runs another version of Sea Battle.</source>
        <translation>На сервері %1 інша версія «Морського бою».</translation>
    </message>
    <message>
        <source>The host at %1 did not let you in.</source>
        <translation>Господар гри на %1 вас не впустив.</translation>
    </message>
    <message>
        <source>The server at %1 is too busy. Try again later.</source>
        <translation>Сервер %1 перевантажено. Спробуйте пізніше.</translation>
    </message>
    <message>
        <source>%1 was not found. Check the address.</source>
        <translation>%1 не знайдено. Перевірте адресу.</translation>
    </message>
    <message>
        <source>No game is waiting at %1. Check the address, and that the server has been created.</source>
        <translation>За адресою %1 гри немає. Перевірте адресу й те, чи створено сервер.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, the network and the firewall.</source>
        <translation>%1 не відповідає. Перевірте адресу, мережу та брандмауер.</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be trusted.</source>
        <translation>Сертифікату %1 не можна довіряти.</translation>
    </message>
    <message>
        <source>What answers at %1 is not a Sea Battle server.</source>
        <translation>За адресою %1 відповідає не сервер «Морського бою».</translation>
    </message>
    <message>
        <source>The server at %1 closed the connection.</source>
        <translation>Сервер %1 закрив з’єднання.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Connecting…</source>
        <translation>Під’єднання…</translation>
    </message>
    <message>
        <source>Waiting for the other player to connect…</source>
        <translation>Чекаємо на іншого гравця…</translation>
    </message>
    <message>
        <source>Place your ships</source>
        <translation>Розставте кораблі</translation>
    </message>
    <message>
        <source>Your opponent is placing ships…</source>
        <translation>Суперник розставляє кораблі…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш хід</translation>
    </message>
    <message>
        <source>Your opponent’s turn</source>
        <translation>Хід суперника</translation>
    </message>
    <message>
        <source>Checking the fleets…</source>
        <translation>Перевіряємо флоти…</translation>
    </message>
    <message>
        <source>Press Enter to go into battle with this fleet.</source>
        <translation>Натисніть Enter, щоб піти в бій із цим флотом.</translation>
    </message>
    <message>
        <source>Move it clear: ships may not touch, not even at a corner.</source>
        <translation>Відсуньте його: кораблі не можуть торкатися навіть кутами.</translation>
    </message>
    <message>
        <source>Ship %1 of 10.</source>
        <translation>Корабель %1 з 10.</translation>
    </message>
    <message>
        <source>You missed at %1.</source>
        <translation>Ваш постріл у %1 — мимо.</translation>
    </message>
    <message>
        <source>Your opponent missed at %1.</source>
        <translation>Постріл суперника в %1 — мимо.</translation>
    </message>
    <message>
        <source>A hit at %1! Shoot again.</source>
        <translation>%1 — влучання! Стріляйте ще.</translation>
    </message>
    <message>
        <source>Your ship is hit at %1.</source>
        <translation>Ваш корабель поранено в %1.</translation>
    </message>
    <message>
        <source>You sank a ship at %1! Shoot again.</source>
        <translation>%1 — корабель потоплено! Стріляйте ще.</translation>
    </message>
    <message>
        <source>Your ship at %1 is sunk.</source>
        <translation>Ваш корабель у %1 потоплено.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Гру закінчено</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Ви перемогли!</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Ви програли</translation>
    </message>
    <message>
        <source>You sank the whole fleet.</source>
        <translation>Ви потопили весь флот.</translation>
    </message>
    <message>
        <source>Your whole fleet is sunk.</source>
        <translation>Увесь ваш флот потоплено.</translation>
    </message>
    <message>
        <source>The audit found every answer true.</source>
        <translation>Перевірка підтвердила всі відповіді.</translation>
    </message>
    <message>
        <source>Your opponent stopped the game.</source>
        <translation>Суперник зупинив гру.</translation>
    </message>
    <message>
        <source>You stopped the game.</source>
        <translation>Ви зупинили гру.</translation>
    </message>
    <message>
        <source>The connection to your opponent was lost.</source>
        <translation>Зв’язок із суперником втрачено.</translation>
    </message>
    <message>
        <source>Your opponent failed the audit: a false answer, or a wrong or withheld fleet.</source>
        <translation>Суперник не пройшов перевірку: неправдива відповідь, хибний або прихований флот.</translation>
    </message>
    <message>
        <source>Your fleet was not revealed in time.</source>
        <translation>Ваш флот не було вчасно розкрито.</translation>
    </message>
    <message>
        <source>Your opponent ran out of time.</source>
        <translation>У суперника вичерпався час.</translation>
    </message>
    <message>
        <source>The bot that you played against broke the rules or crashed.</source>
        <translation>Бот-суперник порушив правила або аварійно завершився.</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>Чекаємо, доки господар вас впустить…</translation>
    </message>
    <message>
        <source>Arrows move, Space turns, Enter sets down. Or point, and click; the right button turns.</source>
        <translation>Стрілки рухають, пробіл повертає, Enter ставить. Або клацніть мишею; права кнопка повертає.</translation>
    </message>
    <message>
        <source>To move a ship, drag it, or find it with the arrows and press Space.</source>
        <translation>Щоб пересунути корабель, перетягніть його або знайдіть стрілками й натисніть пробіл.</translation>
    </message>
    <message>
        <source>Click a cell to shoot, or use the arrows and Enter. The right button or Space pencils a note.</source>
        <translation>Стріляйте клацанням або стрілками й Enter. Права кнопка або пробіл ставить позначку.</translation>
    </message>
    <message numerus="yes">
        <source>The connection is lost. Trying again for %n more second(s)…</source>
        <translation>
            <numerusform>Зв’язок втрачено. Пробуємо відновити ще %n секунду…</numerusform>
            <numerusform>Зв’язок втрачено. Пробуємо відновити ще %n секунди…</numerusform>
            <numerusform>Зв’язок втрачено. Пробуємо відновити ще %n секунд…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent has lost the connection. Waiting for %n more second(s)…</source>
        <translation>
            <numerusform>Суперник втратив зв’язок. Чекаємо ще %n секунду…</numerusform>
            <numerusform>Суперник втратив зв’язок. Чекаємо ще %n секунди…</numerusform>
            <numerusform>Суперник втратив зв’язок. Чекаємо ще %n секунд…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n second(s) left.</source>
        <translation>
            <numerusform>У вас ще %n секунда.</numerusform>
            <numerusform>У вас ще %n секунди.</numerusform>
            <numerusform>У вас ще %n секунд.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent has %n second(s) left.</source>
        <translation>
            <numerusform>У суперника ще %n секунда.</numerusform>
            <numerusform>У суперника ще %n секунди.</numerusform>
            <numerusform>У суперника ще %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server has shut down.</source>
        <translation>Сервер вимкнено.</translation>
    </message>
    <message>
        <source>Your opponent has left.</source>
        <translation>Суперник вийшов із гри.</translation>
    </message>
    <message>
        <source>You have offered a rematch.</source>
        <translation>Ви запропонували реванш.</translation>
    </message>
    <message>
        <source>Your opponent offers a rematch.</source>
        <translation>Суперник пропонує реванш.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ви</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Комп’ютер</translation>
    </message>
    <message numerus="yes">
        <source>ship of %n cell(s)</source>
        <translation>
            <numerusform>корабель на %n клітинку</numerusform>
            <numerusform>корабель на %n клітинки</numerusform>
            <numerusform>корабель на %n клітинок</numerusform>
        </translation>
    </message>
    <message>
        <source>in hand</source>
        <translation>у руці</translation>
    </message>
    <message>
        <source>across</source>
        <translation>горизонтально</translation>
    </message>
    <message>
        <source>down</source>
        <translation>вертикально</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>не вміщується</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>невідомо</translation>
    </message>
    <message>
        <source>water</source>
        <translation>вода</translation>
    </message>
    <message>
        <source>note</source>
        <translation>позначка</translation>
    </message>
    <message>
        <source>wasted</source>
        <translation>марно</translation>
    </message>
    <message>
        <source>likeliest</source>
        <translation>найімовірніша</translation>
    </message>
    <message>
        <source>Ships left: %1</source>
        <translation>Залишилися кораблі: %1</translation>
    </message>
    <message>
        <source>No room is left for this ship. Press Backspace to undo.</source>
        <translation>Для цього корабля немає місця. Натисніть Backspace, щоб скасувати крок.</translation>
    </message>
    <message>
        <source>The enemy fleet was never shown, so there is no audit.</source>
        <translation>Флот суперника не показано, тож перевірки не було.</translation>
    </message>
    <message>
        <source>The connection to the server was lost.</source>
        <translation>Зв’язок із сервером втрачено.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Ваш час вичерпано.</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::ConnectDialog</name>
    <message>
        <source>Connect to server</source>
        <translation>Під’єднатися до сервера</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Під’єднатися</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>That is not an address. One looks like %1.</source>
        <translation>Це не адреса. Адреса має вигляд %1.</translation>
    </message>
    <message>
        <source>Open a room on a standing server</source>
        <translation>Відкрити кімнату на постійному сервері</translation>
    </message>
    <message>
        <source>The link or address that the other player gave you:</source>
        <translation>Посилання або адреса від іншого гравця:</translation>
    </message>
    <message>
        <source>The server’s address:</source>
        <translation>Адреса сервера:</translation>
    </message>
    <message>
        <source>A friend, by a link</source>
        <translation>Друг, за посиланням</translation>
    </message>
    <message>
        <source>Your opponent:</source>
        <translation>Ваш суперник:</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::Desk</name>
    <message>
        <source>Another window has taken up that game.</source>
        <translation>Цю гру вже продовжено в іншому вікні.</translation>
    </message>
    <message>
        <source>This game uses a free one instead.</source>
        <translation>Для цієї гри взято вільний.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Гравець</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::GameMargin</name>
    <message>
        <source>To battle! (Enter)</source>
        <translation>У бій! (Enter)</translation>
    </message>
    <message>
        <source>At random (R)</source>
        <translation>Навмання (R)</translation>
    </message>
    <message>
        <source>As the expert would (E)</source>
        <translation>Як експерт (E)</translation>
    </message>
    <message>
        <source>Undo (Backspace)</source>
        <translation>Скасувати (Backspace)</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Розбір гри</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Вийти з гри</translation>
    </message>
    <message>
        <source>Say something (T)</source>
        <translation>Написати (T)</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Чат</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Постріли</translation>
    </message>
    <message>
        <source>Hide the hint (H)</source>
        <translation>Сховати підказку (H)</translation>
    </message>
    <message>
        <source>Hint (H)</source>
        <translation>Підказка (H)</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Здатися</translation>
    </message>
    <message>
        <source>Really resign?</source>
        <translation>Справді здатися?</translation>
    </message>
    <message>
        <source>Esc: back to the game</source>
        <translation>Esc: назад до гри</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Зберегти й вийти</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::GamePage</name>
    <message>
        <source>Your fleet</source>
        <translation>Ваш флот</translation>
    </message>
    <message>
        <source>Enemy fleet</source>
        <translation>Флот суперника</translation>
    </message>
    <message>
        <source>Score
%1 : %2</source>
        <translation>Рахунок
%1 : %2</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::HelpDialog</name>
    <message>
        <source>Rules and keys</source>
        <translation>Правила та клавіші</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Each player hides ten ships: one of 4 cells, two of 3, three of 2 and four of 1. Ships are straight and never touch, not even at a corner.</source>
        <translation>Кожен гравець ховає десять кораблів: один на 4 клітинки, два на 3, три на 2 і чотири на 1. Кораблі прямі й не торкаються навіть кутами.</translation>
    </message>
    <message>
        <source>The player who created the server shoots first, and so do you against the computer. A miss passes the turn; after a hit you shoot again. The first to sink the whole enemy fleet wins.</source>
        <translation>Першим стріляє той, хто створив сервер, а в грі з комп’ютером — ви. Промах передає хід; після влучання ви стріляєте ще раз. Перемагає той, хто першим потопить увесь флот суперника.</translation>
    </message>
    <message>
        <source>A dot is a miss, a cross a hit, and a wave is water that needs no shot. A ring marks the last shot, and a flag your own note. The ships still afloat are listed under each field.</source>
        <translation>Крапка — промах, хрестик — влучання, хвилька — вода, куди стріляти не треба. Кільцем обведено останній постріл, прапорець — ваша позначка. Під кожним полем показано кораблі, що ще на плаву.</translation>
    </message>
    <message>
        <source>In a hint or a review, a number is the cell’s chance of a ship in per cent, and the likeliest cells are framed. A triangle marks a wasted shot: one where no ship could be.</source>
        <translation>У підказці та розборі число — це шанс корабля в клітинці у відсотках, а найімовірніші клітинки взято в рамку. Трикутник позначає марний постріл: туди, де корабля бути не могло.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Розстановка</translation>
    </message>
    <message>
        <source>Arrows, or the mouse</source>
        <translation>Стрілки або миша</translation>
    </message>
    <message>
        <source>Move the yellow ship</source>
        <translation>Рухати жовтий корабель</translation>
    </message>
    <message>
        <source>Space, or the right button</source>
        <translation>Пробіл або права кнопка</translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation>Повернути його</translation>
    </message>
    <message>
        <source>Enter, or a click</source>
        <translation>Enter або клацання</translation>
    </message>
    <message>
        <source>Set it down</source>
        <translation>Поставити його</translation>
    </message>
    <message>
        <source>Drag, or Space on a ship</source>
        <translation>Перетягування або пробіл на кораблі</translation>
    </message>
    <message>
        <source>Pick a ship up again</source>
        <translation>Знову взяти корабель</translation>
    </message>
    <message>
        <source>Place all at random; Enter then confirms</source>
        <translation>Розставити все навмання; Enter підтверджує</translation>
    </message>
    <message>
        <source>Place all as the expert would</source>
        <translation>Розставити все, як експерт</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Бій</translation>
    </message>
    <message>
        <source>Arrows and Enter, or a click</source>
        <translation>Стрілки й Enter або клацання</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Вистрілити</translation>
    </message>
    <message>
        <source>Pencil a note, or rub it out</source>
        <translation>Поставити або стерти позначку</translation>
    </message>
    <message>
        <source>Hint, against the computer</source>
        <translation>Підказка, у грі з комп’ютером</translation>
    </message>
    <message>
        <source>Chat, in a network game</source>
        <translation>Чат, у мережевій грі</translation>
    </message>
    <message>
        <source>Go to the other field and the buttons</source>
        <translation>Перейти до іншого поля та кнопок</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Розбір</translation>
    </message>
    <message>
        <source>Arrows, Home, End</source>
        <translation>Стрілки, Home, End</translation>
    </message>
    <message>
        <source>Step through the shots</source>
        <translation>Гортати постріли</translation>
    </message>
    <message>
        <source>Next wasted shot</source>
        <translation>Наступний марний постріл</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::ListPage</name>
    <message>
        <source>Statistics by opponent</source>
        <translation>Статистика за суперниками</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Ігри</translation>
    </message>
    <message>
        <source>Review (Enter)</source>
        <translation>Розбір (Enter)</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>Назад (Esc)</translation>
    </message>
    <message>
        <source>History and statistics</source>
        <translation>Історія та статистика</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln гра</numerusform>
            <numerusform>%Ln гри</numerusform>
            <numerusform>%Ln ігор</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no games here yet.</source>
        <translation>Тут ще немає ігор.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Читаємо…</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::MainWindow</name>
    <message>
        <source>Sea Battle</source>
        <translation>Морський бій</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Гра</translation>
    </message>
    <message>
        <source>Create server</source>
        <translation>Створити сервер</translation>
    </message>
    <message>
        <source>Connect to server</source>
        <translation>Під’єднатися до сервера</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Грати з комп’ютером</translation>
    </message>
    <message>
        <source>Open a room on a standing server</source>
        <translation>Відкрити кімнату на постійному сервері</translation>
    </message>
    <message>
        <source>Stop game</source>
        <translation>Зупинити гру</translation>
    </message>
    <message>
        <source>History and statistics</source>
        <translation>Історія та статистика</translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation>Відкрити запис</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Налаштування</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Computer’s level</source>
        <translation>Рівень комп’ютера</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без обмеження</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n секунда</numerusform>
            <numerusform>%n секунди</numerusform>
            <numerusform>%n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>Time for a shot in a network game</source>
        <translation>Час на постріл у мережевій грі</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Як у системі</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Світла</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Темна</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Мова (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Довідка</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Правила та клавіші</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Про програму</translation>
    </message>
    <message>
        <source>Sea Battle %1

The handwriting is Neucha by Jovanny Lemonad, under the SIL Open Font License.</source>
        <translation>Морський бій %1

Рукописний шрифт — Neucha від Jovanny Lemonad, за ліцензією SIL Open Font License.</translation>
    </message>
    <message>
        <source>Records (*.jsonl)</source>
        <translation>Записи (*.jsonl)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Усі файли (*)</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::ProgressChart</name>
    <message>
        <source>Shot</source>
        <translation>Постріл</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>влучання</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::ReviewPage</name>
    <message>
        <source>Next wasted shot (W)</source>
        <translation>Марний постріл (W)</translation>
    </message>
    <message>
        <source>Rows 0–9, as for bots</source>
        <translation>Рядки 0–9, як у ботів</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>Назад (Esc)</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Попередній</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Наступний</translation>
    </message>
    <message>
        <source>This record fails its audit: %1.</source>
        <translation>Запис не пройшов перевірку: %1.</translation>
    </message>
    <message>
        <source>Rows 1–10, as for people</source>
        <translation>Рядки 1–10, як у людей</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::StartPage</name>
    <message>
        <source>Sea Battle</source>
        <translation>Морський бій</translation>
    </message>
    <message>
        <source>Create server</source>
        <translation>Створити сервер</translation>
    </message>
    <message>
        <source>Connect to server</source>
        <translation>Під’єднатися до сервера</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>Ваше ім’я:</translation>
    </message>
    <message>
        <source>Continue the unfinished game</source>
        <translation>Продовжити незавершену гру</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Грати з комп’ютером</translation>
    </message>
    <message>
        <source>History and statistics</source>
        <translation>Історія та статистика</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::WaitingPage</name>
    <message>
        <source>Invitation link</source>
        <translation>Посилання-запрошення</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Впустити</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Відмовити</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>Посилання як QR-код</translation>
    </message>
    <message>
        <source>This computer’s addresses</source>
        <translation>Адреси цього комп’ютера</translation>
    </message>
    <message>
        <source>Or the other player chooses “Connect to server”, types this address, and you let them in:</source>
        <translation>Або інший гравець вибирає «Під’єднатися до сервера» і вводить цю адресу, а ви його впускаєте:</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопійовано</translation>
    </message>
    <message>
        <source>%1 asks to join.</source>
        <translation>%1 проситься в гру.</translation>
    </message>
    <message>
        <source>Send this link, or scan the code with a phone. It opens in any browser, and admits one guest.</source>
        <translation>Надішліть це посилання або відскануйте код телефоном. Посилання відкривається в будь-якому браузері й впускає одного гостя.</translation>
    </message>
</context>
</TS>
