<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Commentary</name>
    <message>
        <source>Nobody won</source>
        <translation>Без победителя</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Победа: %1</translation>
    </message>
    <message>
        <source>%1 won by resignation</source>
        <translation>Победа: %1, партия сдана</translation>
    </message>
    <message>
        <source>%1 won on time</source>
        <translation>Победа: %1, по времени</translation>
    </message>
    <message>
        <source>%1 won by a lost connection</source>
        <translation>Победа: %1, обрыв связи</translation>
    </message>
    <message>
        <source>%1 won by the audit</source>
        <translation>Победа: %1, по проверке</translation>
    </message>
    <message>
        <source>%1 won by a bot’s fault</source>
        <translation>Победа: %1, ошибка бота</translation>
    </message>
    <message>
        <source>Before the first shot.</source>
        <translation>Перед первым выстрелом.</translation>
    </message>
    <message>
        <source>Shot %1 of %2. %3: %4, %5.</source>
        <translation>Выстрел %1 из %2. %3: %4, %5.</translation>
    </message>
    <message>
        <source>No fleet fits the answers so far.</source>
        <translation>Ни один флот не подходит под эти ответы.</translation>
    </message>
    <message>
        <source>Wasted: no ship could be there. The best was %1, with %2.</source>
        <translation>Впустую: корабля там быть не могло. Лучший ход — %1, шанс %2.</translation>
    </message>
    <message>
        <source>Its chance was %1, the best there was.</source>
        <translation>Шанс был %1 — лучший из возможных.</translation>
    </message>
    <message>
        <source>Its chance was %1. The best was %2, with %3.</source>
        <translation>Шанс был %1. Лучший ход — %2, шанс %3.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Считаем…</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n выстрел</numerusform>
            <numerusform>%n выстрела</numerusform>
            <numerusform>%n выстрелов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wasted</source>
        <translation>
            <numerusform>%n впустую</numerusform>
            <numerusform>%n впустую</numerusform>
            <numerusform>%n впустую</numerusform>
        </translation>
    </message>
    <message>
        <source>Skill: %1 of the best chances</source>
        <translation>Мастерство: %1 от лучшего</translation>
    </message>
    <message>
        <source>Luck: %1 hits</source>
        <extracomment>A signed number with one decimal.</extracomment>
        <translation>Везение: %1 попадания</translation>
    </message>
    <message>
        <source>The fleet was never shown</source>
        <translation>Флот не был показан</translation>
    </message>
    <message>
        <source>Fleet: as hard to find as most</source>
        <translation>Флот: спрятан как у большинства</translation>
    </message>
    <message>
        <source>Fleet: hard to find</source>
        <translation>Флот: трудно найти</translation>
    </message>
    <message>
        <source>Fleet: easy to find</source>
        <translation>Флот: легко найти</translation>
    </message>
    <message numerus="yes">
        <source>(costs %n miss(es); usually %1)</source>
        <translation>
            <numerusform>(стоит %n промах; обычно %1)</numerusform>
            <numerusform>(стоит %n промаха; обычно %1)</numerusform>
            <numerusform>(стоит %n промахов; обычно %1)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>%1 cannot take more games, and is left as it is. The history goes on in %2.</source>
        <translation>В %1 нельзя добавлять игры, поэтому он оставлен без изменений. История продолжается в %2.</translation>
    </message>
    <message>
        <source>The game could not be added to the history: %1.</source>
        <translation>Не удалось добавить игру в историю: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>Не удаётся прочитать %1.</translation>
    </message>
    <message>
        <source>Only the first %L1 games are shown.</source>
        <translation>Показаны только первые %L1 игр.</translation>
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
        <translation>Не удаётся прочитать %1: %2.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sea Battle, and is left as it is.</source>
        <translation>%1 записан более новой версией «Морского боя» и оставлен без изменений.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Не удаётся записать %1: %2.</translation>
    </message>
    <message>
        <source>A file is damaged. It is kept as %1.</source>
        <translation>Файл повреждён. Он сохранён как %1.</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>ABCDEFGHIJ</source>
        <extracomment>The ten letters that players of this language write above the columns.</extracomment>
        <translation>АБВГДЕЖЗИК</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудный</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>мимо</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>ранен</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>потоплен</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Компьютер (%1)</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>“%1” in %2 has a wrong value, and is ignored.</source>
        <translation>«%1» в %2 имеет неверное значение и пропущено.</translation>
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
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Промахи</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Misses in a win</source>
        <translation>Промахов на победу</translation>
    </message>
    <message>
        <source>Fewest misses</source>
        <translation>Меньше всего промахов</translation>
    </message>
</context>
<context>
    <name>Trouble</name>
    <message>
        <source>Another program is using port %1.</source>
        <translation>Порт %1 занят другой программой.</translation>
    </message>
    <message>
        <source>Cannot create a server at %1: %2.</source>
        <translation>Не удаётся создать сервер по адресу %1: %2.</translation>
    </message>
    <message>
        <source>The game at %1 is full, or already over.</source>
        <translation>В игре по адресу %1 нет места, или она уже окончена.</translation>
    </message>
    <message>
        <source>The game at %1 needs its whole link. Ask the other player for it.</source>
        <translation>Для игры по адресу %1 нужна полная ссылка. Попросите её у другого игрока.</translation>
    </message>
    <message>
        <source>No game at %1 has that link. It is mistyped, or its game is over.</source>
        <translation>На %1 нет игры с такой ссылкой. В ней ошибка, или игра уже окончена.</translation>
    </message>
    <message>
        <source>The server at %1 runs another version of Sea Battle.</source>
        <translation>На сервере %1 другая версия «Морского боя».</translation>
    </message>
    <message>
        <source>The host at %1 did not let you in.</source>
        <translation>Хозяин игры на %1 вас не впустил.</translation>
    </message>
    <message>
        <source>The server at %1 is too busy. Try again later.</source>
        <translation>Сервер %1 перегружен. Попробуйте позже.</translation>
    </message>
    <message>
        <source>%1 was not found. Check the address.</source>
        <translation>%1 не найден. Проверьте адрес.</translation>
    </message>
    <message>
        <source>No game is waiting at %1. Check the address, and that the server has been created.</source>
        <translation>По адресу %1 игры нет. Проверьте адрес и то, создан ли сервер.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, the network and the firewall.</source>
        <translation>%1 не отвечает. Проверьте адрес, сеть и брандмауэр.</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be trusted.</source>
        <translation>Сертификату %1 нельзя доверять.</translation>
    </message>
    <message>
        <source>What answers at %1 is not a Sea Battle server.</source>
        <translation>По адресу %1 отвечает не сервер «Морского боя».</translation>
    </message>
    <message>
        <source>The server at %1 closed the connection.</source>
        <translation>Сервер %1 закрыл соединение.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Waiting for the other player to connect…</source>
        <translation>Ждём другого игрока…</translation>
    </message>
    <message>
        <source>Place your ships</source>
        <translation>Расставьте корабли</translation>
    </message>
    <message>
        <source>Your opponent is placing ships…</source>
        <translation>Соперник расставляет корабли…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Your opponent’s turn</source>
        <translation>Ход соперника</translation>
    </message>
    <message>
        <source>Checking the fleets…</source>
        <translation>Проверяем флоты…</translation>
    </message>
    <message>
        <source>Press Enter to go into battle with this fleet.</source>
        <translation>Нажмите Enter, чтобы пойти в бой с этим флотом.</translation>
    </message>
    <message>
        <source>Move it clear: ships may not touch, not even at a corner.</source>
        <translation>Отодвиньте его: корабли не могут касаться даже углами.</translation>
    </message>
    <message>
        <source>Ship %1 of 10.</source>
        <translation>Корабль %1 из 10.</translation>
    </message>
    <message>
        <source>You missed at %1.</source>
        <translation>Ваш выстрел в %1 — мимо.</translation>
    </message>
    <message>
        <source>Your opponent missed at %1.</source>
        <translation>Выстрел соперника в %1 — мимо.</translation>
    </message>
    <message>
        <source>A hit at %1! Shoot again.</source>
        <translation>%1 — попадание! Стреляйте ещё.</translation>
    </message>
    <message>
        <source>Your ship is hit at %1.</source>
        <translation>Ваш корабль ранен в %1.</translation>
    </message>
    <message>
        <source>You sank a ship at %1! Shoot again.</source>
        <translation>%1 — корабль потоплен! Стреляйте ещё.</translation>
    </message>
    <message>
        <source>Your ship at %1 is sunk.</source>
        <translation>Ваш корабль в %1 потоплен.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Вы победили!</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Вы проиграли</translation>
    </message>
    <message>
        <source>You sank the whole fleet.</source>
        <translation>Вы потопили весь флот.</translation>
    </message>
    <message>
        <source>Your whole fleet is sunk.</source>
        <translation>Весь ваш флот потоплен.</translation>
    </message>
    <message>
        <source>The audit found every answer true.</source>
        <translation>Проверка подтвердила все ответы.</translation>
    </message>
    <message>
        <source>Your opponent stopped the game.</source>
        <translation>Соперник остановил игру.</translation>
    </message>
    <message>
        <source>You stopped the game.</source>
        <translation>Вы остановили игру.</translation>
    </message>
    <message>
        <source>The connection to your opponent was lost.</source>
        <translation>Связь с соперником потеряна.</translation>
    </message>
    <message>
        <source>Your opponent failed the audit: a false answer, or a wrong or withheld fleet.</source>
        <translation>Соперник не прошёл проверку: ложный ответ, неверный или скрытый флот.</translation>
    </message>
    <message>
        <source>Your fleet was not revealed in time.</source>
        <translation>Ваш флот не был вовремя раскрыт.</translation>
    </message>
    <message>
        <source>Your opponent ran out of time.</source>
        <translation>У соперника истекло время.</translation>
    </message>
    <message>
        <source>The bot that you played against broke the rules or crashed.</source>
        <translation>Бот-соперник нарушил правила или аварийно завершился.</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>Ждём, пока хозяин вас впустит…</translation>
    </message>
    <message>
        <source>Arrows move, Space turns, Enter sets down. Or point, and click; the right button turns.</source>
        <translation>Стрелки двигают, пробел поворачивает, Enter ставит. Или щёлкните мышью; правая кнопка поворачивает.</translation>
    </message>
    <message>
        <source>To move a ship, drag it, or find it with the arrows and press Space.</source>
        <translation>Чтобы передвинуть корабль, перетащите его или найдите стрелками и нажмите пробел.</translation>
    </message>
    <message>
        <source>Click a cell to shoot, or use the arrows and Enter. The right button or Space pencils a note.</source>
        <translation>Стреляйте щелчком или стрелками и Enter. Правая кнопка или пробел ставит пометку.</translation>
    </message>
    <message numerus="yes">
        <source>The connection is lost. Trying again for %n more second(s)…</source>
        <translation>
            <numerusform>Связь потеряна. Пробуем восстановить ещё %n секунду…</numerusform>
            <numerusform>Связь потеряна. Пробуем восстановить ещё %n секунды…</numerusform>
            <numerusform>Связь потеряна. Пробуем восстановить ещё %n секунд…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent has lost the connection. Waiting for %n more second(s)…</source>
        <translation>
            <numerusform>Соперник потерял связь. Ждём ещё %n секунду…</numerusform>
            <numerusform>Соперник потерял связь. Ждём ещё %n секунды…</numerusform>
            <numerusform>Соперник потерял связь. Ждём ещё %n секунд…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n second(s) left.</source>
        <translation>
            <numerusform>У вас ещё %n секунда.</numerusform>
            <numerusform>У вас ещё %n секунды.</numerusform>
            <numerusform>У вас ещё %n секунд.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent has %n second(s) left.</source>
        <translation>
            <numerusform>У соперника ещё %n секунда.</numerusform>
            <numerusform>У соперника ещё %n секунды.</numerusform>
            <numerusform>У соперника ещё %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server has shut down.</source>
        <translation>Сервер выключен.</translation>
    </message>
    <message>
        <source>Your opponent has left.</source>
        <translation>Соперник вышел из игры.</translation>
    </message>
    <message>
        <source>You have offered a rematch.</source>
        <translation>Вы предложили реванш.</translation>
    </message>
    <message>
        <source>Your opponent offers a rematch.</source>
        <translation>Соперник предлагает реванш.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message numerus="yes">
        <source>ship of %n cell(s)</source>
        <translation>
            <numerusform>корабль на %n клетку</numerusform>
            <numerusform>корабль на %n клетки</numerusform>
            <numerusform>корабль на %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>in hand</source>
        <translation>в руке</translation>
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
        <translation>не помещается</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>неизвестно</translation>
    </message>
    <message>
        <source>water</source>
        <translation>вода</translation>
    </message>
    <message>
        <source>note</source>
        <translation>пометка</translation>
    </message>
    <message>
        <source>wasted</source>
        <translation>впустую</translation>
    </message>
    <message>
        <source>likeliest</source>
        <translation>самая вероятная</translation>
    </message>
    <message>
        <source>Ships left: %1</source>
        <translation>Остались корабли: %1</translation>
    </message>
    <message>
        <source>No room is left for this ship. Press Backspace to undo.</source>
        <translation>Для этого корабля нет места. Нажмите Backspace, чтобы отменить шаг.</translation>
    </message>
    <message>
        <source>The enemy fleet was never shown, so there is no audit.</source>
        <translation>Флот соперника не показан, поэтому проверки не было.</translation>
    </message>
    <message>
        <source>The connection to the server was lost.</source>
        <translation>Связь с сервером потеряна.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Ваше время истекло.</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::ConnectDialog</name>
    <message>
        <source>Connect to server</source>
        <translation>Подключиться к серверу</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Подключиться</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>That is not an address. One looks like %1.</source>
        <translation>Это не адрес. Адрес выглядит так: %1.</translation>
    </message>
    <message>
        <source>Open a room on a standing server</source>
        <translation>Открыть комнату на постоянном сервере</translation>
    </message>
    <message>
        <source>The link or address that the other player gave you:</source>
        <translation>Ссылка или адрес от другого игрока:</translation>
    </message>
    <message>
        <source>The server’s address:</source>
        <translation>Адрес сервера:</translation>
    </message>
    <message>
        <source>A friend, by a link</source>
        <translation>Друг, по ссылке</translation>
    </message>
    <message>
        <source>Your opponent:</source>
        <translation>Ваш соперник:</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::Desk</name>
    <message>
        <source>Another window has taken up that game.</source>
        <translation>Эта игра уже продолжена в другом окне.</translation>
    </message>
    <message>
        <source>This game uses a free one instead.</source>
        <translation>Для этой игры взят свободный.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::GameMargin</name>
    <message>
        <source>To battle! (Enter)</source>
        <translation>В бой! (Enter)</translation>
    </message>
    <message>
        <source>At random (R)</source>
        <translation>Случайно (R)</translation>
    </message>
    <message>
        <source>As the expert would (E)</source>
        <translation>Как эксперт (E)</translation>
    </message>
    <message>
        <source>Undo (Backspace)</source>
        <translation>Отменить (Backspace)</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Разбор игры</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти из игры</translation>
    </message>
    <message>
        <source>Say something (T)</source>
        <translation>Написать (T)</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Чат</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Выстрелы</translation>
    </message>
    <message>
        <source>Hide the hint (H)</source>
        <translation>Скрыть подсказку (H)</translation>
    </message>
    <message>
        <source>Hint (H)</source>
        <translation>Подсказка (H)</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Really resign?</source>
        <translation>Точно сдаться?</translation>
    </message>
    <message>
        <source>Esc: back to the game</source>
        <translation>Esc: назад к игре</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Сохранить и выйти</translation>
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
        <translation>Флот соперника</translation>
    </message>
    <message>
        <source>Score
%1 : %2</source>
        <translation>Счёт
%1 : %2</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::HelpDialog</name>
    <message>
        <source>Rules and keys</source>
        <translation>Правила и клавиши</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Each player hides ten ships: one of 4 cells, two of 3, three of 2 and four of 1. Ships are straight and never touch, not even at a corner.</source>
        <translation>Каждый игрок прячет десять кораблей: один на 4 клетки, два на 3, три на 2 и четыре на 1. Корабли прямые и не касаются даже углами.</translation>
    </message>
    <message>
        <source>The player who created the server shoots first, and so do you against the computer. A miss passes the turn; after a hit you shoot again. The first to sink the whole enemy fleet wins.</source>
        <translation>Первым стреляет тот, кто создал сервер, а в игре с компьютером — вы. Промах передаёт ход; после попадания вы стреляете ещё раз. Побеждает тот, кто первым потопит весь флот соперника.</translation>
    </message>
    <message>
        <source>A dot is a miss, a cross a hit, and a wave is water that needs no shot. A ring marks the last shot, and a flag your own note. The ships still afloat are listed under each field.</source>
        <translation>Точка — промах, крестик — попадание, волна — вода, куда стрелять не нужно. Кольцом обведён последний выстрел, флажок — ваша пометка. Под каждым полем показаны корабли, которые ещё на плаву.</translation>
    </message>
    <message>
        <source>In a hint or a review, a number is the cell’s chance of a ship in per cent, and the likeliest cells are framed. A triangle marks a wasted shot: one where no ship could be.</source>
        <translation>В подсказке и разборе число — это шанс корабля в клетке в процентах, а самые вероятные клетки взяты в рамку. Треугольник отмечает выстрел впустую: туда, где корабля быть не могло.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Расстановка</translation>
    </message>
    <message>
        <source>Arrows, or the mouse</source>
        <translation>Стрелки или мышь</translation>
    </message>
    <message>
        <source>Move the yellow ship</source>
        <translation>Двигать жёлтый корабль</translation>
    </message>
    <message>
        <source>Space, or the right button</source>
        <translation>Пробел или правая кнопка</translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation>Повернуть его</translation>
    </message>
    <message>
        <source>Enter, or a click</source>
        <translation>Enter или щелчок</translation>
    </message>
    <message>
        <source>Set it down</source>
        <translation>Поставить его</translation>
    </message>
    <message>
        <source>Drag, or Space on a ship</source>
        <translation>Перетаскивание или пробел на корабле</translation>
    </message>
    <message>
        <source>Pick a ship up again</source>
        <translation>Снова взять корабль</translation>
    </message>
    <message>
        <source>Place all at random; Enter then confirms</source>
        <translation>Расставить всё случайно; Enter подтверждает</translation>
    </message>
    <message>
        <source>Place all as the expert would</source>
        <translation>Расставить всё, как эксперт</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Бой</translation>
    </message>
    <message>
        <source>Arrows and Enter, or a click</source>
        <translation>Стрелки и Enter или щелчок</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Выстрелить</translation>
    </message>
    <message>
        <source>Pencil a note, or rub it out</source>
        <translation>Поставить или стереть пометку</translation>
    </message>
    <message>
        <source>Hint, against the computer</source>
        <translation>Подсказка, в игре с компьютером</translation>
    </message>
    <message>
        <source>Chat, in a network game</source>
        <translation>Чат, в сетевой игре</translation>
    </message>
    <message>
        <source>Go to the other field and the buttons</source>
        <translation>Перейти к другому полю и кнопкам</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Arrows, Home, End</source>
        <translation>Стрелки, Home, End</translation>
    </message>
    <message>
        <source>Step through the shots</source>
        <translation>Листать выстрелы</translation>
    </message>
    <message>
        <source>Next wasted shot</source>
        <translation>Следующий выстрел впустую</translation>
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
        <translation>Статистика по соперникам</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Review (Enter)</source>
        <translation>Разбор (Enter)</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>Назад (Esc)</translation>
    </message>
    <message>
        <source>History and statistics</source>
        <translation>История и статистика</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln игра</numerusform>
            <numerusform>%Ln игры</numerusform>
            <numerusform>%Ln игр</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no games here yet.</source>
        <translation>Здесь пока нет игр.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Читаем…</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::MainWindow</name>
    <message>
        <source>Sea Battle</source>
        <translation>Морской бой</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>Create server</source>
        <translation>Создать сервер</translation>
    </message>
    <message>
        <source>Connect to server</source>
        <translation>Подключиться к серверу</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Играть с компьютером</translation>
    </message>
    <message>
        <source>Open a room on a standing server</source>
        <translation>Открыть комнату на постоянном сервере</translation>
    </message>
    <message>
        <source>Stop game</source>
        <translation>Остановить игру</translation>
    </message>
    <message>
        <source>History and statistics</source>
        <translation>История и статистика</translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation>Открыть запись</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Computer’s level</source>
        <translation>Уровень компьютера</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без ограничения</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n секунда</numerusform>
            <numerusform>%n секунды</numerusform>
            <numerusform>%n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>Time for a shot in a network game</source>
        <translation>Время на выстрел в сетевой игре</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Правила и клавиши</translation>
    </message>
    <message>
        <source>About</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>Sea Battle %1

The handwriting is Neucha by Jovanny Lemonad, under the SIL Open Font License.</source>
        <translation>Морской бой %1

Рукописный шрифт — Neucha от Jovanny Lemonad, по лицензии SIL Open Font License.</translation>
    </message>
    <message>
        <source>Records (*.jsonl)</source>
        <translation>Записи (*.jsonl)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::ProgressChart</name>
    <message>
        <source>Shot</source>
        <translation>Выстрел</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>попадания</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::ReviewPage</name>
    <message>
        <source>Next wasted shot (W)</source>
        <translation>Выстрел впустую (W)</translation>
    </message>
    <message>
        <source>Rows 0–9, as for bots</source>
        <translation>Строки 0–9, как у ботов</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>Назад (Esc)</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Предыдущий</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Следующий</translation>
    </message>
    <message>
        <source>This record fails its audit: %1.</source>
        <translation>Запись не прошла проверку: %1.</translation>
    </message>
    <message>
        <source>Rows 1–10, as for people</source>
        <translation>Строки 1–10, как у людей</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::StartPage</name>
    <message>
        <source>Sea Battle</source>
        <translation>Морской бой</translation>
    </message>
    <message>
        <source>Create server</source>
        <translation>Создать сервер</translation>
    </message>
    <message>
        <source>Connect to server</source>
        <translation>Подключиться к серверу</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>Ваше имя:</translation>
    </message>
    <message>
        <source>Continue the unfinished game</source>
        <translation>Продолжить незаконченную игру</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Играть с компьютером</translation>
    </message>
    <message>
        <source>History and statistics</source>
        <translation>История и статистика</translation>
    </message>
</context>
<context>
    <name>seabattle::gui::WaitingPage</name>
    <message>
        <source>Invitation link</source>
        <translation>Ссылка-приглашение</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Впустить</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Отказать</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>Ссылка в виде QR-кода</translation>
    </message>
    <message>
        <source>This computer’s addresses</source>
        <translation>Адреса этого компьютера</translation>
    </message>
    <message>
        <source>Or the other player chooses “Connect to server”, types this address, and you let them in:</source>
        <translation>Или другой игрок выбирает «Подключиться к серверу» и вводит этот адрес, а вы его впускаете:</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>%1 asks to join.</source>
        <translation>%1 просится в игру.</translation>
    </message>
    <message>
        <source>Send this link, or scan the code with a phone. It opens in any browser, and admits one guest.</source>
        <translation>Отправьте эту ссылку или отсканируйте код телефоном. Ссылка открывается в любом браузере и впускает одного гостя.</translation>
    </message>
</context>
</TS>
