<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="zh">
  <siteinfo>
    <sitename>wikiweave sample: model-written, no text of Wikipedia</sitename>
    <dbname>zhwiki</dbname>
    <base>https://zh.wikipedia.org/wiki/Main_Page</base>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
      <namespace key="100" case="first-letter">Portal</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>乔治·华盛顿</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Featured article}}
{{Infobox person|name=乔治·华盛顿|birth_date=1732|death_date=1799}}
'''乔治·华盛顿'''（1732年－1799年）是[[美国]]第一任总统。他原是[[弗吉尼亚州|弗吉尼亚]]的种植园主，在[[美國獨立戰爭|独立战争]]中以将军身份统率[[大陆军]]，并在[[约克镇围城战役|约克镇]]击败英军。1789年他当选总统，在[[纽约]]宣誓就职。

[[约翰·亚当斯]]是他的副总统，[[托马斯·杰斐逊|杰斐逊]]是他的国务卿。他与妻子[[玛莎·华盛顿]]住在[[波多马克河]]畔的庄园，并在那里去世。首都[[華盛頓哥倫比亞特區|华盛顿]]以他的名字命名。

{{Portal|美国}}
[[Category:1732年出生]]
[[Category:1799年逝世]]
[[Category:美国总统]]
[[Category:模型撰写的页面]]
[[en:George Washington]]
[[de:George Washington]]</text>
    </revision>
  </page>
  <page>
    <title>亚伯拉罕·林肯</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>2</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person|name=亚伯拉罕·林肯|birth_date=1809|death_date=1865}}
'''亚伯拉罕·林肯'''（1809年－1865年）是[[美国]]第十六任总统。他原是[[伊利诺伊州]]的律师，因与参议员[[史蒂芬·道格拉斯|道格拉斯]]的辩论和在[[纽约]]的演说而成名。他在[[白宮|白宫]]领导联邦打赢了[[南北战争]]，对手是[[杰斐逊·戴维斯]]领导、定都于[[弗吉尼亚州|弗吉尼亚]]的南方邦联。

他在[[華盛頓哥倫比亞特區|华盛顿]]的一家剧院遇刺，当时妻子[[玛丽·托德·林肯]]就在身旁。历史学家把他和[[乔治·华盛顿|华盛顿]]并列为最伟大的总统。内布拉斯加州的首府[[林肯 (内布拉斯加州)|林肯]]以他命名。

[[Category:1809年出生]]
[[Category:1865年逝世]]
[[Category:美国总统]]
[[Category:模型撰写的页面]]
[[en:Abraham Lincoln]]
[[de:Abraham Lincoln]]</text>
    </revision>
  </page>
  <page>
    <title>托马斯·杰斐逊</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>3</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person|name=托马斯·杰斐逊|birth_date=1743|death_date=1826}}
'''托马斯·杰斐逊'''（1743年－1826年）是[[美国]]第三任总统，也是《[[美国独立宣言|独立宣言]]》的主要起草人。他在[[美國獨立戰爭|独立战争]]期间担任[[弗吉尼亚州|弗吉尼亚]]州长，之后作为驻[[法国]]公使住在[[巴黎]]。

总统[[乔治·华盛顿|华盛顿]]任命他为国务卿。1800年他在选举中击败[[约翰·亚当斯|亚当斯]]，随后入主[[白宮|白宫]]，并从[[拿破仑]]手中买下路易斯安那。他的纪念堂位于[[華盛頓哥倫比亞特區|华盛顿]]市内，离[[林肯]]的纪念堂不远。

[[Category:1743年出生]]
[[Category:1826年逝世]]
[[Category:美国总统]]
[[Category:模型撰写的页面]]
[[en:Thomas Jefferson]]
[[de:Thomas Jefferson]]</text>
    </revision>
  </page>
  <page>
    <title>美國獨立戰爭</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>4</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox military conflict|conflict=美國獨立戰爭|date=1775–1783}}
'''美國獨立戰爭'''是1775年至1783年間十三個殖民地反抗[[大英帝国|大英帝國]]的戰爭。在波士頓，[[塞缪尔·亚当斯|亞當斯]]曾帶頭抗議[[伦敦|倫敦]]制定的稅收。[[乔治·华盛顿|華盛頓]]將軍統率[[大陆军|大陸軍]]，[[托马斯·杰斐逊|托馬斯·傑斐遜]]則起草了宣告[[美国|美國]]成立的宣言。

這支軍隊在1776年失去[[纽约|紐約]]，但在[[法国|法國]]陸海軍的協助下，於[[弗吉尼亚州|弗吉尼亞]]的[[约克镇围城战役|約克鎮]]打了勝仗。[[约翰·亚当斯|約翰·亞當斯]]參與了和談，和約在[[巴黎]]簽署。

[[Category:美國歷史]]
[[Category:模型撰写的页面]]
[[en:American Revolutionary War]]
[[de:Amerikanischer Unabhängigkeitskrieg]]</text>
    </revision>
  </page>
  <page>
    <title>美国</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>5</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=美国}}
'''美国'''，全称'''美利坚合众国'''，是北美洲由五十个州组成的联邦共和国，北邻[[加拿大]]。它通过[[美國獨立戰爭|独立战争]]取得独立，获胜的将军[[乔治·华盛顿|华盛顿]]成为首任总统。在[[亚伯拉罕·林肯]]的领导下，国家渡过了[[南北战争]]并废除奴隶制。

政府和[[美国国会|国会]]设在[[華盛頓哥倫比亞特區|华盛顿]]，总统住在[[白宮|白宫]]。最大的城市是[[纽约]]。太平洋沿岸的州有[[加利福尼亚州|加利福尼亚]]、[[俄勒冈州|俄勒冈]]和[[华盛顿州|华盛顿]]，后者拥有港口[[西雅圖|西雅图]]。

{{Portal|美国}}
{{Coord|40|-100|display=title}}
[[Category:国家]]
[[Category:美国]]
[[Category:模型撰写的页面]]
[[en:United States]]
[[de:Vereinigte Staaten]]</text>
    </revision>
  </page>
  <page>
    <title>華盛頓哥倫比亞特區</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>6</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=華盛頓哥倫比亞特區}}
'''華盛頓哥倫比亞特區'''，簡稱'''華盛頓特區'''，是[[美国|美國]]的首都。這座城市位於[[馬里蘭州]]和[[弗吉尼亚州|弗吉尼亞州]]之間的[[波多马克河|波多馬克河]]畔，是政府、[[美国国会|國會]]和許多大使館的所在地。總統[[乔治·华盛顿|華盛頓]]選定了城址，1800年[[约翰·亚当斯|亞當斯]]遷入[[白宮]]。

遊客來此參觀博物館以及[[林肯]]和[[托马斯·杰斐逊|傑斐遜]]的紀念堂。這裡有火車通往[[纽约|紐約]]，[[北京]]是它的友好城市。

{{Portal|美国}}
{{Coord|38.9|-77.04|display=title}}
[[Category:首都]]
[[Category:美国城市]]
[[Category:模型撰写的页面]]
[[en:Washington, D.C.]]
[[de:Washington, D.C.]]</text>
    </revision>
  </page>
  <page>
    <title>白宮</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>7</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox building|name=白宮}}
'''白宮'''是[[美国|美國]]總統的官邸和辦公地點。它位於[[華盛頓哥倫比亞特區|華盛頓]]市中心，在[[美国国会|國會]]大廈與[[波多马克河|波多馬克河]]之間。總統[[乔治·华盛顿|華盛頓]]監督了工程，卻從未入住；最早的住戶是[[约翰·亚当斯|約翰·亞當斯]]和[[托马斯·杰斐逊|托馬斯·傑斐遜]]。

1814年[[英国|英國]]軍隊將它焚毀。[[林肯]]在此簽署解放奴隸宣言，1901年[[西奥多·罗斯福|羅斯福]]在此宴請教育家[[布克·华盛顿|布克·華盛頓]]。訪問首都的各國政府首腦都在這裡受到接見。

{{Coord|38.8977|-77.0365|display=title}}
[[Category:美國歷史]]
[[Category:美国]]
[[Category:模型撰写的页面]]
[[en:White House]]
[[de:Weißes Haus]]</text>
    </revision>
  </page>
  <page>
    <title>波多马克河</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>8</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox river|name=波多马克河}}
'''波多马克河'''全长约650公里，流经[[美国]]东部，注入[[切萨皮克湾]]。它是[[馬里蘭州|马里兰州]]与[[弗吉尼亚州]]的界河，并流过首都[[華盛頓哥倫比亞特區|华盛顿]]，离[[白宮|白宫]]不远。

[[乔治·华盛顿|华盛顿]]将军出生在这条河附近，[[美國獨立戰爭|独立战争]]结束后与[[玛莎·华盛顿]]回到河畔的庄园。[[南北战争]]期间，[[林肯]]总统在东线的主力军团以这条河命名。

{{Coord|38.0|-76.25|display=title}}
[[Category:河流]]
[[Category:美国]]
[[Category:模型撰写的页面]]
[[en:Potomac River]]
[[de:Potomac River]]</text>
    </revision>
  </page>
  <page>
    <title>弗吉尼亚州</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>9</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=弗吉尼亚州}}
'''弗吉尼亚州'''是[[美国]]大西洋沿岸的一个州，首府是[[里士满]]。它始建于1607年，是日后[[大英帝国]]在美洲的第一个永久殖民地。八位总统在此出生，包括[[乔治·华盛顿|华盛顿]]和[[托马斯·杰斐逊|杰斐逊]]，教育家[[布克·华盛顿]]也生于此地。

[[美國獨立戰爭|美国独立战争]]的最后一场大战发生在[[约克镇围城战役|约克镇]]，后来[[杰斐逊·戴维斯]]在该州领导南方邦联。北部许多居民每天跨过[[波多马克河]]，到[[華盛頓哥倫比亞特區|华盛顿]]的政府机关上班。

{{Coord|37.5|-79|display=title}}
[[Category:美国州份]]
[[Category:模型撰写的页面]]
[[en:Virginia]]
[[de:Virginia]]</text>
    </revision>
  </page>
  <page>
    <title>纽约</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>10</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=纽约}}
'''纽约'''是[[美国]]最大的城市，与[[伦敦]]同为世界金融中心，位于[[哈德逊河]]河口。[[美國獨立戰爭|独立战争]]的大部分时间里它被英军占领；1789年[[乔治·华盛顿|华盛顿]]在此宣誓就任总统，多年后政府才迁往[[華盛頓哥倫比亞特區|华盛顿]]。

港口的自由女神像在[[巴黎]]建造，是[[法国]]赠送的礼物。[[联合国]]总部和[[纽约大学]]都设在这座城市。[[西奥多·罗斯福]]在这里出生，[[欧文·柏林]]在这里为百老汇写歌。

{{Portal|美国}}
{{Coord|40.71|-74.01|display=title}}
[[Category:美国城市]]
[[Category:港口城市]]
[[Category:模型撰写的页面]]
[[en:New York City]]
[[de:New York City]]</text>
    </revision>
  </page>
  <page>
    <title>纽约大学</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>11</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox university|name=纽约大学|founded=1831}}
'''纽约大学'''是位于[[纽约]]的私立研究型大学，也是[[美国]]规模最大的私立大学之一。它于1831年由[[阿尔伯特·加勒廷]]创办，他曾在[[托马斯·杰斐逊|杰斐逊]]任内担任财政部长。校舍环绕着曼哈顿的[[华盛顿广场公园]]。

这所大学在[[上海]]和[[阿布扎比]]设有校区，学生也可以到[[伦敦]]、[[巴黎]]、[[柏林]]和[[華盛頓哥倫比亞特區|华盛顿]]学习。

[[Category:组织]]
[[Category:美国]]
[[Category:模型撰写的页面]]
[[en:New York University]]
[[de:New York University]]</text>
    </revision>
  </page>
  <page>
    <title>华盛顿州</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>12</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=华盛顿州}}
'''华盛顿州'''位于[[美国]]西北部，濒临太平洋，南接[[俄勒冈州]]，北邻[[加拿大]]的[[不列颠哥伦比亚]]，以[[乔治·华盛顿]]命名。首府是[[奥林匹亚 (华盛顿州)|奥林匹亚]]，最大的城市是[[西雅圖|西雅图]]，那里有渡轮开往[[維多利亞 (不列顛哥倫比亞)|维多利亚]]。

海岸覆盖着雨林，[[乔治·温哥华]]在1792年测绘过这一带，火山[[瑞尼尔山]]耸立在群山之上。干燥的东部出产苹果和小麦。[[比尔·盖茨]]创办的[[微软]]和[[波音]]都是该州的大雇主。

{{Portal|太平洋西北地区}}
{{Coord|47.4|-120.5|display=title}}
[[Category:美国州份]]
[[Category:太平洋西北地区]]
[[Category:模型撰写的页面]]
[[en:Washington (state)]]
[[de:Washington (Bundesstaat)]]</text>
    </revision>
  </page>
  <page>
    <title>西雅圖</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>13</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=西雅圖}}
'''西雅圖'''是[[华盛顿州|華盛頓]]全州最大的城市，也是[[美国|美國]]的太平洋港口。它位於普吉特海灣和[[華盛頓湖]]之間，可以遠眺火山[[瑞尼尔山|瑞尼爾山]]。渡輪向北開往[[溫哥華島]]上的[[維多利亞 (不列顛哥倫比亞)|維多利亞]]，火車通往[[不列颠哥伦比亚|不列顛哥倫比亞]]的[[溫哥華]]。

[[波音]]在此創立，[[微软|微軟]]的總部就在附近，[[比尔·盖茨|蓋茨]]在這座城市長大。許多漁民來自[[挪威]]，[[卑爾根]]是它的姐妹城市。

{{Portal|太平洋西北地区}}
{{Coord|47.61|-122.33|display=title}}
[[Category:美国城市]]
[[Category:港口城市]]
[[Category:太平洋西北地区]]
[[Category:模型撰写的页面]]
[[en:Seattle]]
[[de:Seattle]]</text>
    </revision>
  </page>
  <page>
    <title>微软</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>14</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox company|name=微软|founded=1975}}
'''微软'''是[[美国]]的一家-{zh-hans:软件;zh-hant:軟體}-公司，以Windows和Office闻名。来自[[西雅圖|西雅图]]的中学好友[[比尔·盖茨]]和[[保罗·艾伦]]于1975年创办了它，不久便把公司迁回家乡所在的[[华盛顿州|华盛顿]]。总部设在[[華盛頓湖|华盛顿湖]]以东的[[雷德蒙德]]。

公司在[[北京]]和[[纽约]]有研究人员，在[[上海]]、[[奥斯陆]]和[[不列颠哥伦比亚]]有工程师。

[[Category:组织]]
[[Category:太平洋西北地区]]
[[Category:模型撰写的页面]]
[[en:Microsoft]]
[[de:Microsoft]]</text>
    </revision>
  </page>
  <page>
    <title>瑞尼尔山</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>15</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox mountain|name=瑞尼尔山}}
'''瑞尼尔山'''是一座火山，海拔约4390米，是[[华盛顿州|华盛顿]]全州的最高峰。它属于从[[不列颠哥伦比亚]]经[[俄勒冈州|俄勒冈]]延伸到[[加利福尼亚州|加利福尼亚]]的[[喀斯喀特山脉]]，冰川规模在[[美国]]本土各山峰中居首。

1792年，来自[[英国]]的船长[[乔治·温哥华|温哥华]]为它命名。徒步者和登山者从[[西雅圖|西雅图]]前往山下的国家公园，天气晴朗时远在[[加拿大]]的[[維多利亞 (不列顛哥倫比亞)|维多利亚]]也能望见它。

{{Coord|46.853|-121.76|display=title}}
[[Category:太平洋西北地区]]
[[Category:模型撰写的页面]]
[[en:Mount Rainier]]
[[de:Mount Rainier]]</text>
    </revision>
  </page>
  <page>
    <title>不列颠哥伦比亚</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>16</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=不列颠哥伦比亚}}
'''不列颠哥伦比亚'''，又称'''卑诗省'''，是[[加拿大]]最西部的省，位于太平洋和落基山脉之间，南与[[美国]]的[[华盛顿州|华盛顿]]、爱达荷和蒙大拿三州接壤。首府是[[溫哥華島|温哥华岛]]上的[[維多利亞 (不列顛哥倫比亞)|维多利亚]]，最大的城市是[[溫哥華|温哥华]]，距[[西雅圖|西雅图]]约三小时车程。

[[乔治·温哥华]]测绘了这里的海岸。1858年它成为[[大英帝国]]的殖民地，由[[詹姆斯·道格拉斯|道格拉斯]]任总督，女王[[维多利亚女王|维多利亚]]亲自选定了名称。

{{Portal|太平洋西北地区}}
{{Coord|54|-125|display=title}}
[[Category:加拿大]]
[[Category:太平洋西北地区]]
[[Category:模型撰写的页面]]
[[en:British Columbia]]
[[de:British Columbia]]</text>
    </revision>
  </page>
  <page>
    <title>維多利亞 (不列顛哥倫比亞)</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>17</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=維多利亞}}
'''維多利亞'''是[[加拿大]][[不列颠哥伦比亚|不列顛哥倫比亞]]省的首府。這座城市位於[[溫哥華島]]南端，與[[美国|美國]][[华盛顿州|華盛頓]]的群山隔海峽相望。渡輪連接它的港口和[[西雅圖]]，水上飛機則飛往[[溫哥華]]。

1843年，[[詹姆斯·道格拉斯]]在此建立[[哈德遜灣公司]]的貿易站，它以[[维多利亚女王|維多利亞女王]]命名。遊客來這裡欣賞花園和觀鯨。

{{Coord|48.43|-123.37|display=title}}
[[Category:加拿大]]
[[Category:港口城市]]
[[Category:太平洋西北地区]]
[[Category:模型撰写的页面]]
[[en:Victoria, British Columbia]]
[[de:Victoria (British Columbia)]]</text>
    </revision>
  </page>
  <page>
    <title>溫哥華島</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>18</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox islands|name=溫哥華島}}
'''溫哥華島'''是[[加拿大]]太平洋沿岸最大的島嶼，屬於[[不列颠哥伦比亚|不列顛哥倫比亞]]。島上約一半人口住在[[維多利亞 (不列顛哥倫比亞)|維多利亞]]市區及周邊，來自[[西雅圖]]的渡輪在那裡靠岸。一道海峽把它與[[华盛顿州|華盛頓州]]隔開，另一道海峽的對岸是[[溫哥華]]。

[[詹姆斯·库克|詹姆斯·庫克]]在1778年登島，島名來自[[乔治·温哥华|喬治·溫哥華]]。1849年起它是[[大英帝国|大英帝國]]的殖民地，長期由[[詹姆斯·道格拉斯|道格拉斯]]治理。

{{Coord|49.6|-125.5|display=title}}
[[Category:加拿大]]
[[Category:太平洋西北地区]]
[[Category:模型撰写的页面]]
[[en:Vancouver Island]]
[[de:Vancouver Island]]</text>
    </revision>
  </page>
  <page>
    <title>加拿大</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>19</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=加拿大}}
'''加拿大'''是北美洲的国家，南邻[[美国]]，首都是[[渥太华]]。早期移民来自[[法国]]和[[英国]]；1867年，在[[维多利亚女王|维多利亚]]在位期间，它成为[[大英帝国]]的自治领。

各省从大西洋一直分布到[[不列颠哥伦比亚]]，该省的政府设在[[溫哥華島|温哥华岛]]上的城市[[維多利亞 (不列顛哥倫比亞)|维多利亚]]，南面与[[华盛顿州]]接壤。安大略省的城市有[[多伦多]]和[[伦敦 (安大略省)|伦敦]]。

{{Coord|60|-110|display=title}}
[[Category:国家]]
[[Category:加拿大]]
[[Category:模型撰写的页面]]
[[en:Canada]]
[[de:Kanada]]</text>
    </revision>
  </page>
  <page>
    <title>维多利亚女王</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>20</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Featured article}}
{{Infobox person|name=维多利亚女王|birth_date=1819|death_date=1901}}
'''维多利亚女王'''（1819年－1901年）自1837年起为[[英国]]女王，后来兼任[[印度]]女皇。她在[[伦敦]]出生并加冕，1840年与来自[[德国]]的表弟[[阿尔伯特亲王|阿尔伯特]]结婚。丈夫去世后，她终生身着丧服。

她在位六十三年，其间[[大英帝国]]在[[本杰明·迪斯雷利]]等首相的治理下达到鼎盛。[[加拿大]]的城市[[維多利亞 (不列顛哥倫比亞)|维多利亚]]、[[澳大利亚]]的[[維多利亞州|维多利亚]]一州以及非洲的[[维多利亚湖]]都以她命名。

[[Category:1819年出生]]
[[Category:1901年逝世]]
[[Category:英國王室]]
[[Category:模型撰写的页面]]
[[en:Queen Victoria]]
[[de:Victoria (Vereinigtes Königreich)]]</text>
    </revision>
  </page>
  <page>
    <title>阿尔伯特亲王</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>21</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person|name=阿尔伯特亲王|birth_date=1819|death_date=1861}}
'''阿尔伯特亲王'''（1819年－1861年）是[[英国]]女王[[维多利亚女王|维多利亚]]的丈夫。他出生在[[德国]]的[[科堡]]附近，曾在离[[科隆]]不远的[[波恩]]求学。两人1840年在[[伦敦]]结婚，育有九名子女；长女[[维多利亚长公主|维多利亚]]嫁给普鲁士王位继承人，移居[[柏林]]。

1851年他筹办了万国博览会，展示[[大英帝国]]和世界各地的工业。他在[[温莎城堡]]去世前不久，曾协助避免与[[亚伯拉罕·林肯]]领导的[[美国]]开战。

[[Category:1819年出生]]
[[Category:1861年逝世]]
[[Category:英國王室]]
[[Category:模型撰写的页面]]
[[en:Prince Albert of Saxe-Coburg and Gotha]]
[[de:Albert von Sachsen-Coburg und Gotha]]</text>
    </revision>
  </page>
  <page>
    <title>伦敦</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>22</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=伦敦}}
'''伦敦'''是[[英国]]的首都和最大城市，位于[[泰晤士河]]畔，曾是[[大英帝国]]的中心。1837年，[[维多利亚女王|维多利亚]]成为第一位入住[[白金汉宫]]的君主；一座音乐厅纪念着她的丈夫[[阿尔伯特亲王|阿尔伯特]]。[[查尔斯·狄更斯]]的小说描写了那个时代的城市。

它在金融方面与[[纽约]]齐名。火车经海底隧道开往[[巴黎]]，也从[[伦敦维多利亚车站|维多利亚]]车站开往南部海岸。美国作家[[杰克·伦敦]]报道过这里的穷人。

{{Portal|欧洲}}
{{Coord|51.51|-0.13|display=title}}
[[Category:首都]]
[[Category:英国]]
[[Category:模型撰写的页面]]
[[en:London]]
[[de:London]]</text>
    </revision>
  </page>
  <page>
    <title>大英帝国</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>23</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''大英帝国'''由[[英国]]从[[伦敦]]统治的殖民地和自治领组成。它在[[美國獨立戰爭|美国独立战争]]中败给[[乔治·华盛顿|华盛顿]]的军队，失去[[弗吉尼亚州|弗吉尼亚]]等十三个殖民地，但后来仍成为历史上最大的帝国。

[[本杰明·迪斯雷利|迪斯雷利]]把[[维多利亚女王|维多利亚]]尊为女皇，她统治的疆域包括[[印度]]和[[加拿大]]。在[[詹姆斯·库克]]宣示过主权的[[澳大利亚]]东部，殖民地有[[新南威爾士州|新南威尔士]]和[[維多利亞州|维多利亚]]。英国商人还打开了[[上海]]的港口。

[[Category:英国]]
[[Category:历史]]
[[Category:模型撰写的页面]]
[[en:British Empire]]
[[de:Britisches Weltreich]]</text>
    </revision>
  </page>
  <page>
    <title>英国</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>24</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=英国}}
'''英国'''，又称'''联合王国'''，是与[[法国]]隔海相望的君主国，由英格兰、苏格兰、威尔士和北爱尔兰组成，首都是[[伦敦]]。十九世纪，[[维多利亚女王|维多利亚]]在[[阿尔伯特亲王]]的辅佐下在位，当时英国的工业领先世界，并统治着[[大英帝国]]。

在[[温斯顿·丘吉尔]]的领导下，它在[[第二次世界大战]]中与[[美国]]结盟对抗[[德国]]。它与[[加拿大]]和[[澳大利亚]]拥有同一位君主，并与[[挪威]]分享北海的石油。

{{Coord|55|-3|display=title}}
[[Category:国家]]
[[Category:英国]]
[[Category:模型撰写的页面]]
[[en:United Kingdom]]
[[de:Vereinigtes Königreich]]</text>
    </revision>
  </page>
  <page>
    <title>維多利亞州</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>25</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=維多利亞州}}
'''維多利亞州'''位於[[澳大利亚|澳大利亞]]東南部，是大陸上面積最小的州，首府是[[墨尔本|墨爾本]]。[[墨累河]]構成它與[[新南威爾士州]]的大部分邊界，南面隔海是[[塔斯馬尼亞]]。

1851年它成為[[大英帝国|大英帝國]]的獨立殖民地，以[[维多利亚女王|維多利亞女王]]命名，由[[查爾斯·拉籌伯]]主政。同年[[巴拉瑞特]]發現黃金，淘金者從[[英国|英國]]和[[中华人民共和国|中國]]湧來。當地農場出產牛奶、羊毛和葡萄酒。

{{Portal|澳大利亚}}
{{Coord|-37|144|display=title}}
[[Category:澳大利亚]]
[[Category:模型撰写的页面]]
[[en:Victoria (state)]]
[[de:Victoria (Australien)]]</text>
    </revision>
  </page>
  <page>
    <title>墨尔本</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>26</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=墨尔本}}
'''墨尔本'''是[[維多利亞州|维多利亚]]的首府，与[[悉尼]]并列为[[澳大利亚]]的两大城市。它于1835年建在[[雅拉河]]畔，当时属于[[新南威爾士州|新南威尔士]]，得名于[[墨尔本子爵]]，即年轻的女王[[维多利亚女王|维多利亚]]在[[伦敦]]的第一位首相。

从[[查爾斯·拉籌伯|拉筹伯]]主政时起，[[巴拉瑞特]]的黄金使它成为[[大英帝国]]最富有的城市之一。它以电车、板球和网球闻名。

{{Portal|澳大利亚}}
{{Coord|-37.81|144.96|display=title}}
[[Category:澳大利亚]]
[[Category:港口城市]]
[[Category:模型撰写的页面]]
[[en:Melbourne]]
[[de:Melbourne]]</text>
    </revision>
  </page>
  <page>
    <title>澳大利亚</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>27</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=澳大利亚}}
'''澳大利亚'''，又称'''澳洲'''，是南半球的国家和大陆，首都是[[堪培拉]]。[[詹姆斯·库克|库克]]宣布东海岸归[[英国]]所有时，原住民已在此生活了数万年。1901年，[[大英帝国]]的六个殖民地组成联邦，几周后[[维多利亚女王]]去世。

人口最多的两个州是[[悉尼]]所在的[[新南威爾士州|新南威尔士]]和[[墨尔本]]所在的[[維多利亞州|维多利亚]]。最长的河流是[[墨累河]]。最大的贸易伙伴是[[中国]]。

{{Portal|澳大利亚}}
{{Coord|-25|133|display=title}}
[[Category:国家]]
[[Category:澳大利亚]]
[[Category:模型撰写的页面]]
[[en:Australia]]
[[de:Australien]]</text>
    </revision>
  </page>
  <page>
    <title>墨累河</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>28</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox river|name=墨累河}}
'''墨累河'''全长约2500公里，是[[澳大利亚]]最长的河流。它的大部分河段是[[新南威爾士州|新南威尔士]]与[[維多利亞州|维多利亚]]两州的边界，汇合[[达令河]]后在[[南澳大利亚州]]入海。

1830年，[[查尔斯·斯特尔特]]以[[伦敦]]一位大臣的姓氏为它命名。明轮船曾把羊毛运到通往[[墨尔本]]的铁路，再从那里装船运往[[英国]]。如今它灌溉着葡萄园和果园。

{{Coord|-35.56|138.88|display=title}}
[[Category:河流]]
[[Category:澳大利亚]]
[[Category:模型撰写的页面]]
[[en:Murray River]]
[[de:Murray River]]</text>
    </revision>
  </page>
  <page>
    <title>新南威爾士州</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>29</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=新南威爾士州}}
'''新南威爾士州'''是[[澳大利亚|澳大利亞]]人口最多的州，首府[[悉尼]]是[[墨尔本|墨爾本]]的老對手。它北接[[昆士蘭]]，南面沿[[墨累河]]與[[維多利亞州|維多利亞]]相鄰。

1770年，[[詹姆斯·库克|詹姆斯·庫克]]為這段海岸命名。[[美國獨立戰爭]]之後，[[英国|英國]]無法再把囚犯送往美洲，[[亞瑟·菲利普]]於是在1788年在此建立[[大英帝国|大英帝國]]的流放地。[[查尔斯·斯特尔特|斯特爾特]]考察過境內的河流。

{{Coord|-32|147|display=title}}
[[Category:澳大利亚]]
[[Category:模型撰写的页面]]
[[en:New South Wales]]
[[de:New South Wales]]</text>
    </revision>
  </page>
  <page>
    <title>巴黎</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>30</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Featured article}}
{{Infobox settlement|name=巴黎}}
'''巴黎'''是[[法国]]的首都和最大城市，位于[[塞纳河]]畔，以[[卢浮宫]]和[[古斯塔夫·埃菲尔]]的铁塔闻名。[[拿破仑]]在此加冕称帝，[[玛丽·居里]]在这座城市发现了镭。结束[[美國獨立戰爭|美国独立战争]]的条约在此签署，一年后[[托马斯·杰斐逊|杰斐逊]]作为使节来到这里。

高速列车开往[[伦敦]]、[[科隆]]和[[柏林]]，东方快车曾经直达[[伊斯坦布尔]]。得克萨斯州有一座小城也叫[[巴黎 (得克萨斯州)|巴黎]]。

{{Portal|欧洲}}
{{Coord|48.857|2.352|display=title}}
[[Category:首都]]
[[Category:欧洲]]
[[Category:模型撰写的页面]]
[[en:Paris]]
[[de:Paris]]</text>
    </revision>
  </page>
  <page>
    <title>法国</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>31</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=法国}}
'''法国'''是西欧的共和国，首都是[[巴黎]]。它沿[[莱茵河]]与[[德国]]接壤，与[[英国]]隔海峡相望。[[美國獨立戰爭|美国独立战争]]期间，法国国王派军队援助[[乔治·华盛顿|华盛顿]]将军；几年后爆发的革命造就了[[拿破仑]]。

[[第二次世界大战]]之后，[[夏尔·戴高乐]]和[[康拉德·阿登纳]]促成了两个邻国的和解，如今两国是[[欧洲联盟]]的核心。[[加拿大]]也通行法语。

{{Coord|47|2|display=title}}
[[Category:国家]]
[[Category:欧洲]]
[[Category:模型撰写的页面]]
[[en:France]]
[[de:Frankreich]]</text>
    </revision>
  </page>
  <page>
    <title>柏林</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>32</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=柏林}}
'''柏林'''是[[德国]]的首都和最大城市，位于[[施普雷河]]畔。[[阿尔伯特·爱因斯坦]]前往[[美国]]之前一直在此工作。[[第二次世界大战]]后城市被分割，1961年至1989年间一道墙横贯其中；建墙时西半部的市长是曾流亡[[奥斯陆]]的[[维利·勃兰特]]。

火车开往[[科隆]]和[[巴黎]]。它的友好城市有[[伦敦]]、[[伊斯坦布尔]]和[[北京]]。

{{Portal|欧洲}}
{{Coord|52.52|13.405|display=title}}
[[Category:首都]]
[[Category:德国城市]]
[[Category:模型撰写的页面]]
[[en:Berlin]]
[[de:Berlin]]</text>
    </revision>
  </page>
  <page>
    <title>科隆</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>33</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=科隆}}
'''科隆'''（{{lang|de|Köln}}）是[[莱茵河]]畔最大的城市，也是[[德国]]第四大城市。它由罗马人建立，以[[科隆大教堂|大教堂]]和狂欢节闻名。[[拿破仑]]时期它属于[[法国]]。[[康拉德·阿登纳]]曾任该市市长，后来在附近的[[波恩]]出任总理。

高速列车开往[[柏林]]和[[巴黎]]。它的友好城市有[[伊斯坦布尔]]和[[北京]]。

{{Coord|50.94|6.96|display=title}}
[[Category:德国城市]]
[[Category:模型撰写的页面]]
[[en:Cologne]]
[[de:Köln]]</text>
    </revision>
  </page>
  <page>
    <title>德国</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>34</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=德国}}
'''德国'''是中欧的联邦共和国，西邻[[法国]]，是[[欧洲联盟]]人口最多的成员国。首都是[[柏林]]，其他大城市有[[汉堡]]、慕尼黑和[[莱茵河]]畔的[[科隆]]。

它在[[第二次世界大战]]中被[[美国]]、[[英国]]和苏联击败，此后一直分裂到1990年。[[康拉德·阿登纳|阿登纳]]和[[维利·勃兰特|勃兰特]]都担任过西德总理。它的天然气有很大一部分购自[[挪威]]。

{{Coord|51|10|display=title}}
[[Category:国家]]
[[Category:欧洲]]
[[Category:模型撰写的页面]]
[[en:Germany]]
[[de:Deutschland]]</text>
    </revision>
  </page>
  <page>
    <title>奥斯陆</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>35</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=奥斯陆|國家=[[挪威]]}}
'''奥斯陆'''是[[挪威]]的首都和最大城市，位于峡湾尽头，冬季寒冷多雪。一条铁路翻越山脉通往[[卑爾根|卑尔根]]，渡轮开往[[哥本哈根]]和[[德国]]的基尔。

[[亨里克·易卜生]]和[[爱德华·蒙克]]曾住在这里。[[诺贝尔和平奖]]在这座城市颁发，得主包括[[西奥多·罗斯福|罗斯福]]和曾任[[柏林]]市长的[[维利·勃兰特]]。[[上海]]是它的友好城市。

{{Portal|欧洲}}
{{Coord|59.91|10.75|display=title}}
[[Category:首都]]
[[Category:挪威]]
[[Category:港口城市]]
[[Category:模型撰写的页面]]
[[en:Oslo]]
[[de:Oslo]]</text>
    </revision>
  </page>
  <page>
    <title>卑爾根</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>36</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=卑爾根}}
'''卑爾根'''是[[挪威]]第二大城市，是西海岸峽灣之間一個多雨而溫和的港口。中世紀時，來自[[德国|德國]]的[[漢薩同盟]]商人在此買賣魚乾，正如他們在[[伦敦|倫敦]]買賣布匹、在[[科隆]]買賣葡萄酒。

小提琴家[[奧勒·布爾]]在這座城市出生，[[亨里克·易卜生|易卜生]]曾在當地的劇院工作。乘火車到[[奥斯陆|奧斯陸]]約需七小時。[[西雅圖]]是它的姐妹城市。

{{Coord|60.39|5.32|display=title}}
[[Category:挪威]]
[[Category:港口城市]]
[[Category:模型撰写的页面]]
[[en:Bergen]]
[[de:Bergen (Norwegen)]]</text>
    </revision>
  </page>
  <page>
    <title>挪威</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>37</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=挪威|首都=[[奥斯陆]]}}
'''挪威'''是北欧的王国，多高山和峡湾，东邻[[瑞典]]。首都是[[奥斯陆]]，第二大城市是[[卑爾根|卑尔根]]。它向[[德国]]、[[法国]]和[[英国]]出售鱼类、石油和天然气，但不是[[欧洲联盟]]的成员。

最著名的艺术家有[[亨里克·易卜生]]和[[爱德华·蒙克]]。许多挪威人移民到[[美国]]，其中一些人在[[华盛顿州|华盛顿]]的[[西雅圖|西雅图]]一带捕鱼和伐木。

{{Coord|61|8|display=title}}
[[Category:国家]]
[[Category:挪威]]
[[Category:模型撰写的页面]]
[[en:Norway]]
[[de:Norwegen]]</text>
    </revision>
  </page>
  <page>
    <title>伊斯坦布尔</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>38</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=伊斯坦布尔}}
'''伊斯坦布尔'''（{{lang|tr|İstanbul}}），旧称'''君士坦丁堡'''，是[[土耳其]]最大的城市。它横跨[[博斯普鲁斯海峡]]两岸，地处欧亚两洲，曾是拜占庭帝国和奥斯曼帝国的首都。[[中国]]的丝绸经陆路运到这里的市场。

第一次世界大战后[[英国]]和[[法国]]占领过它，[[穆斯塔法·凯末尔|凯末尔]]把首都迁到了安卡拉。东方快车曾从[[巴黎]]开到这里。它的友好城市有[[柏林]]、[[科隆]]和[[上海]]。

{{Coord|41.01|28.96|display=title}}
[[Category:欧洲]]
[[Category:港口城市]]
[[Category:模型撰写的页面]]
[[en:Istanbul]]
[[de:Istanbul]]</text>
    </revision>
  </page>
  <page>
    <title>北京市</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>39</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=北京市}}
'''北京市'''，简称'''北京'''，是[[中国]]的首都。历代皇帝在[[紫禁城]]统治了近五个世纪，1949年[[毛泽东]]在此宣告人民共和国成立。这座城市举办了2008年和2022年的奥运会。

高速铁路和频繁的航班把它与[[上海]]连接起来。[[北京大学]]和[[微软]]的一所研究院都设在这里。它的友好城市有[[纽约]]、[[柏林]]、[[科隆]]和美国首都[[華盛頓哥倫比亞特區|华盛顿]]。

{{Coord|39.91|116.4|display=title}}
[[Category:首都]]
[[Category:中国]]
[[Category:模型撰写的页面]]
[[en:Beijing]]
[[de:Peking]]</text>
    </revision>
  </page>
  <page>
    <title>上海市</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>40</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=上海市}}
'''上海市'''，简称'''上海'''，是[[中国]]最大的城市和世界上最繁忙的集装箱港口，位于[[长江]]入海口附近。鸦片战争之后，[[大英帝国]]、[[法国]]和[[美国]]在此设立租界。作家[[鲁迅]]在这座城市度过晚年，[[邓小平]]推动它发展为金融中心。

高速列车不到五小时即可抵达[[北京]]。[[纽约大学]]在此设有校区，[[奥斯陆]]和[[伊斯坦布尔]]是它的友好城市。

{{Coord|31.23|121.47|display=title}}
[[Category:中国]]
[[Category:港口城市]]
[[Category:模型撰写的页面]]
[[en:Shanghai]]
[[de:Shanghai]]</text>
    </revision>
  </page>
  <page>
    <title>中华人民共和国</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>41</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=中华人民共和国}}
'''中华人民共和国'''，简称'''中国'''，是东亚的国家，人口约十四亿。首都是[[北京]]，最大的城市是[[长江]]口的[[上海]]。[[香港]]在十九世纪被割让给[[大英帝国]]，于1997年回归。

[[毛泽东]]在1949年建立人民共和国，[[邓小平]]实行经济开放，并于1979年访问[[華盛頓哥倫比亞特區|华盛顿]]的[[白宮|白宫]]。它与[[美国]]、[[德国]]和[[澳大利亚]]的贸易十分密切。

{{Coord|35|103|display=title}}
[[Category:国家]]
[[Category:中国]]
[[Category:模型撰写的页面]]
[[en:China]]
[[de:Volksrepublik China]]</text>
    </revision>
  </page>
  <page>
    <title>长江</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>42</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox river|name=长江}}
'''长江'''，又称'''扬子江'''，全长约6300公里，是[[中国]]和亚洲最长的河流。它发源于[[青藏高原]]，流经[[重庆]]、[[武汉]]和[[南京]]，在[[上海]]附近入海。

大运河把它与[[北京]]连接起来。十九世纪，[[大英帝国]]和[[美国]]的轮船曾在江上航行。[[毛泽东]]多次在江中游泳。

{{Coord|31.39|121.98|display=title}}
[[Category:河流]]
[[Category:中国]]
[[Category:模型撰写的页面]]</text>
    </revision>
  </page>
  <page>
    <title>首都列表</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>43</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">以下城市是各国的'''首都'''。

* [[北京市]]
* [[柏林]]
* [[伦敦]]
* [[奥斯陆]]
* [[巴黎]]
* [[華盛頓哥倫比亞特區]]

[[Category:首都]]
[[en:List of national capitals]]
[[de:Liste der Hauptstädte]]</text>
    </revision>
  </page>
  <page>
    <title>美国总统列表</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>44</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">以下是部分早期总统，按任期排列。

* [[乔治·华盛顿]]
* [[托马斯·杰斐逊]]
* [[亚伯拉罕·林肯]]

[[Category:美国总统]]
[[en:List of presidents of the United States]]
[[de:Liste der Präsidenten der Vereinigten Staaten]]</text>
    </revision>
  </page>
  <page>
    <title>以维多利亚女王命名的地方列表</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>45</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">以下地方以这位女王命名。

* [[維多利亞州]]
* [[維多利亞 (不列顛哥倫比亞)]]

[[Category:地理]]
[[en:List of places named after Queen Victoria]]
[[de:Liste nach Königin Victoria benannter Orte]]</text>
    </revision>
  </page>
  <page>
    <title>华盛顿</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>46</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''华盛顿'''可以指：
* [[乔治·华盛顿]]，美国第一任总统
* [[華盛頓哥倫比亞特區]]，美国首都
* [[华盛顿州]]，太平洋沿岸的州
* [[布克·华盛顿]]，教育家

{{消歧义}}
[[en:Washington]]
[[de:Washington]]</text>
    </revision>
  </page>
  <page>
    <title>维多利亚</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>47</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''维多利亚'''可以指：
* [[维多利亚女王]]，英国君主
* [[維多利亞州]]，澳大利亚的州
* [[維多利亞 (不列顛哥倫比亞)]]，加拿大的城市
* [[维多利亚湖]]，非洲的湖泊

{{消歧义}}
[[en:Victoria]]
[[de:Victoria]]</text>
    </revision>
  </page>
  <page>
    <title>北京</title>
    <ns>0</ns>
    <id>48</id>
    <redirect title="北京市" />
    <revision>
      <id>48</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#重定向 [[北京市]]</text>
    </revision>
  </page>
  <page>
    <title>上海</title>
    <ns>0</ns>
    <id>49</id>
    <redirect title="上海市" />
    <revision>
      <id>49</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#重定向 [[上海市]]</text>
    </revision>
  </page>
  <page>
    <title>中国</title>
    <ns>0</ns>
    <id>50</id>
    <redirect title="中华人民共和国" />
    <revision>
      <id>50</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#重定向 [[中华人民共和国]]</text>
    </revision>
  </page>
  <page>
    <title>美利坚合众国</title>
    <ns>0</ns>
    <id>51</id>
    <redirect title="美国" />
    <revision>
      <id>51</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#重定向 [[美国]]</text>
    </revision>
  </page>
  <page>
    <title>华盛顿特区</title>
    <ns>0</ns>
    <id>52</id>
    <redirect title="華盛頓哥倫比亞特區" />
    <revision>
      <id>52</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#重定向 [[華盛頓哥倫比亞特區]]</text>
    </revision>
  </page>
  <page>
    <title>華府</title>
    <ns>0</ns>
    <id>53</id>
    <redirect title="華盛頓哥倫比亞特區" />
    <revision>
      <id>53</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#重定向 [[華盛頓哥倫比亞特區]]</text>
    </revision>
  </page>
  <page>
    <title>林肯</title>
    <ns>0</ns>
    <id>54</id>
    <redirect title="亚伯拉罕·林肯" />
    <revision>
      <id>54</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#重定向 [[亚伯拉罕·林肯]]</text>
    </revision>
  </page>
  <page>
    <title>紐約市</title>
    <ns>0</ns>
    <id>55</id>
    <redirect title="纽约" />
    <revision>
      <id>55</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#重定向 [[纽约]]</text>
    </revision>
  </page>
  <page>
    <title>澳洲</title>
    <ns>0</ns>
    <id>56</id>
    <redirect title="澳大利亚" />
    <revision>
      <id>56</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#重定向 [[澳大利亚]]</text>
    </revision>
  </page>
  <page>
    <title>卑诗省</title>
    <ns>0</ns>
    <id>57</id>
    <redirect title="不列颠哥伦比亚" />
    <revision>
      <id>57</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#重定向 [[不列颠哥伦比亚]]</text>
    </revision>
  </page>
  <page>
    <title>伊斯坦堡</title>
    <ns>0</ns>
    <id>58</id>
    <redirect title="伊斯坦布尔" />
    <revision>
      <id>58</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#重定向 [[伊斯坦布尔]]</text>
    </revision>
  </page>
  <page>
    <title>扬子江</title>
    <ns>0</ns>
    <id>59</id>
    <redirect title="长江" />
    <revision>
      <id>59</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#重定向 [[长江]]</text>
    </revision>
  </page>
  <page>
    <title>維珍尼亞州</title>
    <ns>0</ns>
    <id>60</id>
    <redirect title="弗吉尼亚州" />
    <revision>
      <id>60</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#重定向 [[弗吉尼亚州]]</text>
    </revision>
  </page>
  <page>
    <title>Category:页面分类</title>
    <ns>14</ns>
    <id>61</id>
    <revision>
      <id>61</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[en:Category:Main topics]]
[[de:Kategorie:Sachsystematik]]</text>
    </revision>
  </page>
  <page>
    <title>Category:人物</title>
    <ns>14</ns>
    <id>62</id>
    <revision>
      <id>62</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:页面分类]]
[[en:Category:People]]
[[de:Kategorie:Person]]</text>
    </revision>
  </page>
  <page>
    <title>Category:地理</title>
    <ns>14</ns>
    <id>63</id>
    <revision>
      <id>63</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:页面分类]]
[[en:Category:Places]]
[[de:Kategorie:Geographie]]</text>
    </revision>
  </page>
  <page>
    <title>Category:历史</title>
    <ns>14</ns>
    <id>64</id>
    <revision>
      <id>64</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:页面分类]]
[[en:Category:History]]
[[de:Kategorie:Geschichte]]</text>
    </revision>
  </page>
  <page>
    <title>Category:组织</title>
    <ns>14</ns>
    <id>65</id>
    <revision>
      <id>65</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:页面分类]]
[[en:Category:Organizations]]
[[de:Kategorie:Organisation]]</text>
    </revision>
  </page>
  <page>
    <title>Category:国家</title>
    <ns>14</ns>
    <id>66</id>
    <revision>
      <id>66</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:地理]]
[[en:Category:Countries]]
[[de:Kategorie:Staat]]</text>
    </revision>
  </page>
  <page>
    <title>Category:城市</title>
    <ns>14</ns>
    <id>67</id>
    <revision>
      <id>67</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:地理]]
[[en:Category:Cities]]
[[de:Kategorie:Stadt]]</text>
    </revision>
  </page>
  <page>
    <title>Category:河流</title>
    <ns>14</ns>
    <id>68</id>
    <revision>
      <id>68</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:地理]]
[[en:Category:Rivers]]
[[de:Kategorie:Fluss]]</text>
    </revision>
  </page>
  <page>
    <title>Category:首都</title>
    <ns>14</ns>
    <id>69</id>
    <revision>
      <id>69</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:城市]]
[[en:Category:Capitals]]
[[de:Kategorie:Hauptstadt]]</text>
    </revision>
  </page>
  <page>
    <title>Category:港口城市</title>
    <ns>14</ns>
    <id>70</id>
    <revision>
      <id>70</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:城市]]
[[en:Category:Port cities]]
[[de:Kategorie:Hafenstadt]]</text>
    </revision>
  </page>
  <page>
    <title>Category:北美洲</title>
    <ns>14</ns>
    <id>71</id>
    <revision>
      <id>71</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:地理]]
[[en:Category:North America]]
[[de:Kategorie:Nordamerika]]</text>
    </revision>
  </page>
  <page>
    <title>Category:美国</title>
    <ns>14</ns>
    <id>72</id>
    <revision>
      <id>72</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:北美洲]]
[[en:Category:United States]]
[[de:Kategorie:Vereinigte Staaten]]</text>
    </revision>
  </page>
  <page>
    <title>Category:美國歷史</title>
    <ns>14</ns>
    <id>73</id>
    <revision>
      <id>73</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:美国]]
[[Category:历史]]
[[en:Category:History of the United States]]
[[de:Kategorie:Geschichte der Vereinigten Staaten]]</text>
    </revision>
  </page>
  <page>
    <title>Category:美国总统</title>
    <ns>14</ns>
    <id>74</id>
    <revision>
      <id>74</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:美國歷史]]
[[Category:人物]]
[[en:Category:Presidents of the United States]]
[[de:Kategorie:Präsident der Vereinigten Staaten]]</text>
    </revision>
  </page>
  <page>
    <title>Category:美国州份</title>
    <ns>14</ns>
    <id>75</id>
    <revision>
      <id>75</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:美国]]
[[en:Category:States of the United States]]
[[de:Kategorie:Bundesstaat der Vereinigten Staaten]]</text>
    </revision>
  </page>
  <page>
    <title>Category:美国城市</title>
    <ns>14</ns>
    <id>76</id>
    <revision>
      <id>76</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:美国]]
[[Category:城市]]
[[en:Category:Cities in the United States]]
[[de:Kategorie:Ort in den Vereinigten Staaten]]</text>
    </revision>
  </page>
  <page>
    <title>Category:太平洋西北地区</title>
    <ns>14</ns>
    <id>77</id>
    <revision>
      <id>77</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:北美洲]]
[[en:Category:Pacific Northwest]]
[[de:Kategorie:Pazifischer Nordwesten]]</text>
    </revision>
  </page>
  <page>
    <title>Category:加拿大</title>
    <ns>14</ns>
    <id>78</id>
    <revision>
      <id>78</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:北美洲]]
[[en:Category:Canada]]
[[de:Kategorie:Kanada]]</text>
    </revision>
  </page>
  <page>
    <title>Category:欧洲</title>
    <ns>14</ns>
    <id>79</id>
    <revision>
      <id>79</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:地理]]
[[en:Category:Europe]]
[[de:Kategorie:Europa]]</text>
    </revision>
  </page>
  <page>
    <title>Category:英国</title>
    <ns>14</ns>
    <id>80</id>
    <revision>
      <id>80</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:欧洲]]
[[en:Category:United Kingdom]]
[[de:Kategorie:Vereinigtes Königreich]]</text>
    </revision>
  </page>
  <page>
    <title>Category:英國王室</title>
    <ns>14</ns>
    <id>81</id>
    <revision>
      <id>81</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:英国]]
[[Category:人物]]
[[en:Category:British royalty]]
[[de:Kategorie:Britisches Königshaus]]</text>
    </revision>
  </page>
  <page>
    <title>Category:德国城市</title>
    <ns>14</ns>
    <id>82</id>
    <revision>
      <id>82</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:欧洲]]
[[Category:城市]]
[[en:Category:Cities in Germany]]
[[de:Kategorie:Ort in Deutschland]]</text>
    </revision>
  </page>
  <page>
    <title>Category:挪威</title>
    <ns>14</ns>
    <id>83</id>
    <revision>
      <id>83</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:欧洲]]
[[en:Category:Norway]]
[[de:Kategorie:Norwegen]]</text>
    </revision>
  </page>
  <page>
    <title>Category:澳大利亚</title>
    <ns>14</ns>
    <id>84</id>
    <revision>
      <id>84</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:地理]]
[[en:Category:Australia]]
[[de:Kategorie:Australien]]</text>
    </revision>
  </page>
  <page>
    <title>Category:中国</title>
    <ns>14</ns>
    <id>85</id>
    <revision>
      <id>85</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:地理]]
[[en:Category:China]]
[[de:Kategorie:China]]</text>
    </revision>
  </page>
  <page>
    <title>Category:模型撰写的页面</title>
    <ns>14</ns>
    <id>86</id>
    <revision>
      <id>86</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">__HIDDENCAT__
[[en:Category:Model-written pages]]
[[de:Kategorie:Von einem Modell geschrieben]]</text>
    </revision>
  </page>
  <page>
    <title>Portal:美国</title>
    <ns>100</ns>
    <id>87</id>
    <revision>
      <id>87</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">* [[美国]]
* [[乔治·华盛顿]]
* [[華盛頓哥倫比亞特區]]
* [[纽约]]

[[:Category:美国]]

[[en:Portal:United States]]
[[de:Portal:Vereinigte Staaten]]</text>
    </revision>
  </page>
  <page>
    <title>Portal:欧洲</title>
    <ns>100</ns>
    <id>88</id>
    <revision>
      <id>88</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">* [[巴黎]]
* [[柏林]]
* [[伦敦]]
* [[奥斯陆]]

[[:Category:欧洲]]

[[en:Portal:Europe]]
[[de:Portal:Europa]]</text>
    </revision>
  </page>
  <page>
    <title>Portal:澳大利亚</title>
    <ns>100</ns>
    <id>89</id>
    <revision>
      <id>89</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">* [[澳大利亚]]
* [[墨尔本]]
* [[維多利亞州]]

[[:Category:澳大利亚]]

[[en:Portal:Australia]]
[[de:Portal:Australien]]</text>
    </revision>
  </page>
  <page>
    <title>Portal:太平洋西北地区</title>
    <ns>100</ns>
    <id>90</id>
    <revision>
      <id>90</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">* [[西雅圖]]
* [[华盛顿州]]
* [[不列颠哥伦比亚]]

[[:Category:太平洋西北地区]]

[[en:Portal:Pacific Northwest]]
[[de:Portal:Pazifischer Nordwesten]]</text>
    </revision>
  </page>
</mediawiki>
