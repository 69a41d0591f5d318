<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="de">
  <siteinfo>
    <sitename>wikiweave sample: model-written, no text of Wikipedia</sitename>
    <dbname>dewiki</dbname>
    <base>https://de.wikipedia.org/wiki/Main_Page</base>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="6" case="first-letter">Datei</namespace>
      <namespace key="10" case="first-letter">Vorlage</namespace>
      <namespace key="14" case="first-letter">Kategorie</namespace>
      <namespace key="100" case="first-letter">Portal</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>George Washington</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Exzellent}}
'''George Washington''' (1732–1799) war der erste Präsident der [[Vereinigte Staaten|Vereinigten Staaten]]. Der Pflanzer aus [[Virginia]] führte als General die [[Kontinentalarmee]] im [[Amerikanischer Unabhängigkeitskrieg|Unabhängigkeitskrieg]] und besiegte die Briten bei [[Schlacht bei Yorktown|Yorktown]]. 1789 wurde er zum Präsidenten gewählt und in [[New York]] vereidigt.

[[John Adams]] war sein Vizepräsident, [[Thomas Jefferson|Jefferson]] sein Außenminister. Mit seiner Frau [[Martha Washington]] lebte er auf einem Gut am [[Potomac]], wo er starb. Die Hauptstadt [[Washington, D.C.|Washington]] trägt seinen Namen.

{{Personendaten|NAME=George Washington|GEBURTSDATUM=1732|STERBEDATUM=1799|GEBURTSORT=[[Virginia]]}}
[[Kategorie:Geboren 1732]]
[[Kategorie:Gestorben 1799]]
[[Kategorie:Präsident der Vereinigten Staaten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:George Washington]]
[[zh:乔治·华盛顿]]</text>
    </revision>
  </page>
  <page>
    <title>Abraham Lincoln</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>2</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Abraham Lincoln''' (1809–1865) war der 16. Präsident der [[USA]]. Der Anwalt aus [[Illinois]] wurde durch seine Debatten mit Senator [[Stephen A. Douglas|Douglas]] und eine Rede in [[New York]] bekannt. Vom [[Weißes Haus|Weißen Haus]] aus führte er die Union durch den [[Sezessionskrieg]] gegen die Südstaaten unter [[Jefferson Davis]], deren Hauptstadt in [[Virginia]] lag.

Er wurde in einem Theater in [[Washington, D.C.|Washington]] neben seiner Frau [[Mary Lincoln]] niedergeschossen. Historiker zählen ihn mit [[George Washington|Washington]] zu den größten Präsidenten. Die Hauptstadt Nebraskas, [[Lincoln (Nebraska)|Lincoln]], ist nach ihm benannt.

{{Personendaten|NAME=Abraham Lincoln|GEBURTSDATUM=1809|STERBEDATUM=1865}}
[[Kategorie:Geboren 1809]]
[[Kategorie:Gestorben 1865]]
[[Kategorie:Präsident der Vereinigten Staaten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Abraham Lincoln]]
[[zh:亚伯拉罕·林肯]]</text>
    </revision>
  </page>
  <page>
    <title>Thomas Jefferson</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>3</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Thomas Jefferson''' (1743–1826) war der dritte Präsident der [[Vereinigte Staaten|Vereinigten Staaten]] und der Hauptautor ihrer [[Unabhängigkeitserklärung der Vereinigten Staaten|Unabhängigkeitserklärung]]. Im [[Amerikanischer Unabhängigkeitskrieg|Unabhängigkeitskrieg]] war er Gouverneur von [[Virginia]], danach lebte er als Gesandter in [[Frankreich]], in [[Paris]].

Präsident [[George Washington|Washington]] ernannte ihn zum Außenminister. 1800 besiegte er [[John Adams|Adams]] bei der Wahl und zog ins [[Weißes Haus|Weiße Haus]], von wo aus er [[Napoleon Bonaparte|Napoleon]] Louisiana abkaufte. Sein Denkmal steht in der Stadt [[Washington, D.C.|Washington]], unweit dessen von [[Lincoln]].

{{Personendaten|NAME=Thomas Jefferson|GEBURTSDATUM=1743|STERBEDATUM=1826}}
[[Kategorie:Geboren 1743]]
[[Kategorie:Gestorben 1826]]
[[Kategorie:Präsident der Vereinigten Staaten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Thomas Jefferson]]
[[zh:托马斯·杰斐逊]]</text>
    </revision>
  </page>
  <page>
    <title>Amerikanischer Unabhängigkeitskrieg</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>4</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Militärischer Konflikt|KONFLIKT=Amerikanischer Unabhängigkeitskrieg|DATUM=1775–1783}}
Der '''Amerikanische Unabhängigkeitskrieg''' wurde von 1775 bis 1783 von dreizehn Kolonien gegen das [[Britisches Weltreich|Britische Weltreich]] geführt. In Boston hatte [[Samuel Adams|Adams]] den Protest gegen die in [[London]] beschlossenen Steuern angeführt. General [[George Washington|Washington]] befehligte die [[Kontinentalarmee]], während [[Thomas Jefferson]] die Erklärung schrieb, mit der die [[USA]] entstanden.

Die Armee verlor 1776 [[New York]], gewann aber mit Truppen und Schiffen aus [[Frankreich]] die Schlacht bei [[Schlacht bei Yorktown|Yorktown]] in [[Virginia]]. [[John Adams]] handelte den Frieden mit aus, der in [[Paris]] unterzeichnet wurde.

[[Kategorie:Geschichte der Vereinigten Staaten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:American Revolutionary War]]
[[zh:美國獨立戰爭]]</text>
    </revision>
  </page>
  <page>
    <title>Vereinigte Staaten</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>5</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Staat|Name=Vereinigte Staaten}}
Die '''Vereinigten Staaten''' ('''USA''') sind eine Bundesrepublik aus fünfzig Staaten in Nordamerika, südlich von [[Kanada]]. Sie entstanden im [[Amerikanischer Unabhängigkeitskrieg|Unabhängigkeitskrieg]], dessen siegreicher General [[George Washington|Washington]] der erste Präsident wurde. Unter [[Abraham Lincoln]] überstanden sie den [[Sezessionskrieg]] und schafften die Sklaverei ab.

Regierung und [[Kongress der Vereinigten Staaten|Kongress]] sitzen in [[Washington, D.C.|Washington]], wo der Präsident im [[Weißes Haus|Weißen Haus]] wohnt. Die größte Stadt ist [[New York]]. Zu den Bundesstaaten am Pazifik gehören [[Kalifornien]], [[Oregon]] und [[Washington (Bundesstaat)|Washington]] mit dem Hafen [[Seattle]].

{{Coordinate|NS=40|EW=-100}}
[[Kategorie:Staat]]
[[Kategorie:Vereinigte Staaten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:United States]]
[[zh:美国]]</text>
    </revision>
  </page>
  <page>
    <title>Washington, D.C.</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>6</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort|Name=Washington, D.C.}}
'''Washington, D.C.''', amtlich '''District of Columbia''', ist die Hauptstadt der [[USA]]. Die Stadt liegt am [[Potomac River]] zwischen [[Maryland]] und [[Virginia]] und ist Sitz der Regierung, des [[Kongress der Vereinigten Staaten|Kongresses]] und vieler Botschaften. Präsident [[George Washington|Washington]] wählte den Ort aus, und 1800 bezog [[John Adams|Adams]] das [[Weißes Haus|Weiße Haus]].

Besucher kommen wegen der Museen und der Denkmäler für [[Lincoln]] und [[Thomas Jefferson|Jefferson]]. Züge fahren nach [[New York]], und [[Peking]] ist eine Partnerstadt.

{{Coordinate|NS=38.9|EW=-77.04}}
[[Kategorie:Hauptstadt]]
[[Kategorie:Ort in den Vereinigten Staaten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Washington, D.C.]]
[[zh:華盛頓哥倫比亞特區]]</text>
    </revision>
  </page>
  <page>
    <title>Weißes Haus</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>7</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Bauwerk|Name=Weißes Haus}}
Das '''Weiße Haus''' ist Wohnung und Amtssitz des Präsidenten der [[Vereinigte Staaten|Vereinigten Staaten]]. Es steht im Zentrum von [[Washington, D.C.|Washington]], zwischen dem Kapitol, wo der [[Kongress der Vereinigten Staaten|Kongress]] tagt, und dem [[Potomac]]. Präsident [[George Washington|Washington]] beaufsichtigte den Bau, wohnte aber nie dort; die ersten Bewohner waren [[John Adams]] und [[Thomas Jefferson]].

Truppen des [[Vereinigtes Königreich|Vereinigten Königreichs]] brannten es 1814 nieder. Hier unterzeichnete [[Lincoln]] die Emanzipationserklärung, und 1901 lud [[Theodore Roosevelt|Roosevelt]] den Pädagogen [[Booker T. Washington]] zum Essen ein. Regierungschefs, die die Hauptstadt besuchen, werden hier empfangen.

{{Coordinate|NS=38.8977|EW=-77.0365}}
[[Kategorie:Geschichte der Vereinigten Staaten]]
[[Kategorie:Vereinigte Staaten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:White House]]
[[zh:白宮]]</text>
    </revision>
  </page>
  <page>
    <title>Potomac River</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>8</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Fluss|Name=Potomac River}}
Der '''Potomac River''' fließt rund 650 Kilometer durch den Osten der [[USA]] in die [[Chesapeake Bay]]. Er trennt [[Maryland]] von [[Virginia]] und passiert die Hauptstadt [[Washington, D.C.|Washington]] unweit des [[Weißes Haus|Weißen Hauses]].

General [[George Washington|Washington]] wurde nahe dem Fluss geboren und zog sich nach dem [[Amerikanischer Unabhängigkeitskrieg|Unabhängigkeitskrieg]] mit [[Martha Washington]] auf sein Gut am Ufer zurück. Im [[Sezessionskrieg]] gab der Fluss der wichtigsten Armee von Präsident [[Lincoln]] im Osten den Namen.

{{Coordinate|NS=38.0|EW=-76.25}}
[[Kategorie:Fluss]]
[[Kategorie:Vereinigte Staaten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Potomac River]]
[[zh:波多马克河]]</text>
    </revision>
  </page>
  <page>
    <title>Virginia</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>9</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Verwaltungseinheit|Name=Virginia}}
'''Virginia''' ist ein Bundesstaat an der Atlantikküste der [[USA]] mit der Hauptstadt [[Richmond (Virginia)|Richmond]]. Er begann 1607 als erste dauerhafte amerikanische Kolonie des späteren [[Britisches Weltreich|Britischen Weltreichs]]. Acht Präsidenten wurden hier geboren, darunter [[George Washington|Washington]] und [[Thomas Jefferson|Jefferson]], ebenso der Pädagoge [[Booker T. Washington]].

Die letzte große Schlacht im [[Amerikanischer Unabhängigkeitskrieg|Unabhängigkeitskrieg]] fand bei [[Schlacht bei Yorktown|Yorktown]] statt, und später führte [[Jefferson Davis]] von hier aus die Südstaaten. Viele Menschen aus dem Norden überqueren den [[Potomac River]], um in [[Washington, D.C.|Washington]] für die Regierung zu arbeiten.

{{Coordinate|NS=37.5|EW=-79}}
[[Kategorie:Bundesstaat der Vereinigten Staaten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Virginia]]
[[zh:弗吉尼亚州]]</text>
    </revision>
  </page>
  <page>
    <title>New York City</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>10</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort|Name=New York City}}
'''New York City''', meist '''New York''' genannt, ist die größte Stadt der [[USA]] und neben [[London]] ein Zentrum der Finanzwelt. Sie liegt an der Mündung des [[Hudson River]]. Britische Truppen hielten sie fast den ganzen [[Amerikanischer Unabhängigkeitskrieg|Unabhängigkeitskrieg]] über; 1789 wurde [[George Washington|Washington]] hier als Präsident vereidigt, Jahre bevor die Regierung nach [[Washington, D.C.|Washington]] zog.

Die Freiheitsstatue im Hafen entstand in [[Paris]] als Geschenk aus [[Frankreich]]. Die Stadt ist Sitz der [[Vereinte Nationen|Vereinten Nationen]] und der [[New York University]]. [[Theodore Roosevelt]] wurde hier geboren, und [[Irving Berlin]] schrieb seine Lieder für den Broadway.

{{Coordinate|NS=40.71|EW=-74.01}}
[[Kategorie:Ort in den Vereinigten Staaten]]
[[Kategorie:Hafenstadt]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:New York City]]
[[zh:纽约]]</text>
    </revision>
  </page>
  <page>
    <title>New York University</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>11</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Hochschule|Name=New York University|Gründung=1831}}
Die '''New York University''' ('''NYU''') ist eine private Forschungsuniversität in [[New York City]] und eine der größten der [[USA]]. Gegründet wurde sie 1831 von [[Albert Gallatin]], der unter [[Thomas Jefferson|Jefferson]] Finanzminister gewesen war. Ihre Gebäude umgeben den [[Washington Square Park]] in Manhattan.

Die Universität hat Standorte in [[Shanghai]] und [[Abu Dhabi]], und ihre Studenten können auch in [[London]], [[Paris]], [[Berlin]] und [[Washington, D.C.|Washington]] studieren.

[[Kategorie:Organisation]]
[[Kategorie:Vereinigte Staaten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:New York University]]
[[zh:纽约大学]]</text>
    </revision>
  </page>
  <page>
    <title>Washington (Bundesstaat)</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>12</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Verwaltungseinheit|Name=Washington}}
'''Washington''' ist ein Bundesstaat im Nordwesten der [[USA]], am Pazifik zwischen [[Oregon]] und [[British Columbia]] in [[Kanada]]. Er ist nach [[George Washington]] benannt. Die Hauptstadt ist [[Olympia (Washington)|Olympia]], die größte Stadt [[Seattle]], von wo eine Fähre nach [[Victoria (British Columbia)|Victoria]] fährt.

Regenwälder bedecken die Küste, die [[George Vancouver]] 1792 kartierte, und der Vulkan [[Mount Rainier]] überragt die Berge. Im trockenen Osten wachsen Äpfel und Weizen. Das von [[Bill Gates]] gegründete [[Microsoft]] und [[Boeing]] zählen zu den größten Arbeitgebern.

{{Coordinate|NS=47.4|EW=-120.5}}
[[Kategorie:Bundesstaat der Vereinigten Staaten]]
[[Kategorie:Pazifischer Nordwesten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Washington (state)]]
[[zh:华盛顿州]]</text>
    </revision>
  </page>
  <page>
    <title>Seattle</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>13</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort|Name=Seattle}}
'''Seattle''' ist die größte Stadt im Bundesstaat [[Washington (Bundesstaat)|Washington]] und ein Pazifikhafen der [[USA]]. Sie liegt zwischen dem Puget Sound und dem [[Lake Washington]], mit Blick auf den Vulkan [[Mount Rainier]]. Fähren fahren nach [[Victoria (British Columbia)|Victoria]] auf [[Vancouver Island]], Züge nach [[Vancouver]] in [[British Columbia]].

[[Boeing]] wurde hier gegründet, und [[Microsoft]] hat seinen Sitz in der Nähe; [[Bill Gates|Gates]] wuchs in der Stadt auf. Viele Fischer kamen aus [[Norwegen]], und [[Bergen (Norwegen)|Bergen]] ist eine Partnerstadt.

{{Coordinate|NS=47.61|EW=-122.33}}
[[Kategorie:Ort in den Vereinigten Staaten]]
[[Kategorie:Hafenstadt]]
[[Kategorie:Pazifischer Nordwesten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Seattle]]
[[zh:西雅圖]]</text>
    </revision>
  </page>
  <page>
    <title>Microsoft</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>14</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Unternehmen|Name=Microsoft|Gründung=1975}}
'''Microsoft''' ist ein Softwareunternehmen aus den [[USA]], bekannt für Windows und Office. [[Bill Gates]] und [[Paul Allen]], Schulfreunde aus [[Seattle]], gründeten es 1975 und verlegten es bald in ihren Heimatstaat [[Washington (Bundesstaat)|Washington]]. Der Sitz ist [[Redmond (Washington)|Redmond]], östlich des [[Lake Washington]].

Das Unternehmen beschäftigt Forscher in [[Peking]] und [[New York]] sowie Entwickler in [[Shanghai]], [[Oslo]] und [[British Columbia]].

[[Kategorie:Organisation]]
[[Kategorie:Pazifischer Nordwesten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Microsoft]]
[[zh:微软]]</text>
    </revision>
  </page>
  <page>
    <title>Mount Rainier</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>15</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Berg|Name=Mount Rainier}}
Der '''Mount Rainier''', auch '''Tahoma''', ist ein Vulkan und mit rund 4390 Metern der höchste Berg in [[Washington (Bundesstaat)|Washington]]. Er gehört zur [[Kaskadenkette]], die von [[British Columbia]] über [[Oregon]] bis [[Kalifornien]] reicht, und trägt mehr Gletschereis als jeder andere Gipfel der [[USA]] außerhalb Alaskas.

[[George Vancouver|Vancouver]], ein Kapitän aus [[Großbritannien]], benannte ihn 1792. Wanderer und Bergsteiger erreichen seinen Nationalpark von [[Seattle]] aus, und an klaren Tagen ist er bis nach [[Victoria (British Columbia)|Victoria]] in [[Kanada]] zu sehen.

{{Coordinate|NS=46.853|EW=-121.76}}
[[Kategorie:Pazifischer Nordwesten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Mount Rainier]]
[[zh:瑞尼尔山]]</text>
    </revision>
  </page>
  <page>
    <title>British Columbia</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>16</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Verwaltungseinheit|Name=British Columbia}}
'''British Columbia''' ist die westlichste Provinz von [[Kanada]], zwischen dem Pazifik und den Rocky Mountains. Im Süden grenzt sie an die [[Vereinigte Staaten|amerikanischen]] Bundesstaaten [[Washington (Bundesstaat)|Washington]], Idaho und Montana. Ihre Hauptstadt ist [[Victoria (British Columbia)|Victoria]] auf [[Vancouver Island]]; die größte Stadt ist [[Vancouver]], drei Autostunden von [[Seattle]].

[[George Vancouver]] kartierte die Küste. 1858 wurde das Gebiet unter Gouverneur [[James Douglas (Gouverneur)|Douglas]] eine Kolonie des [[Britisches Weltreich|Britischen Weltreichs]], und Königin [[Victoria (Vereinigtes Königreich)|Victoria]] wählte den Namen.

{{Coordinate|NS=54|EW=-125}}
[[Kategorie:Kanada]]
[[Kategorie:Pazifischer Nordwesten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:British Columbia]]
[[zh:不列颠哥伦比亚]]</text>
    </revision>
  </page>
  <page>
    <title>Victoria (British Columbia)</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>17</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort|Name=Victoria}}
'''Victoria''' ist die Hauptstadt der Provinz [[British Columbia]] in [[Kanada]]. Die Stadt liegt an der Südspitze von [[Vancouver Island]], durch eine Meerenge getrennt von den Bergen von [[Washington (Bundesstaat)|Washington]] in den [[USA]]. Fähren verbinden ihren Hafen mit [[Seattle]], Wasserflugzeuge mit [[Vancouver]].

[[James Douglas (Gouverneur)|James Douglas]] gründete sie 1843 als Handelsposten der [[Hudson’s Bay Company]], benannt wurde sie nach [[Königin Victoria]]. Besucher kommen wegen der Gärten und um Wale zu beobachten.

{{Coordinate|NS=48.43|EW=-123.37}}
[[Kategorie:Kanada]]
[[Kategorie:Hafenstadt]]
[[Kategorie:Pazifischer Nordwesten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Victoria, British Columbia]]
[[zh:維多利亞 (不列顛哥倫比亞)]]</text>
    </revision>
  </page>
  <page>
    <title>Vancouver Island</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>18</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Insel|Name=Vancouver Island}}
'''Vancouver Island''' ist die größte Insel vor der Pazifikküste von [[Kanada]] und gehört zu [[British Columbia]]. Etwa die Hälfte der Einwohner lebt in und um die Stadt [[Victoria (British Columbia)|Victoria]], wo die Fähren aus [[Seattle]] anlegen. Eine Meerenge trennt die Insel vom Bundesstaat [[Washington (Bundesstaat)|Washington]], eine andere von [[Vancouver]] auf dem Festland.

[[James Cook]] landete hier 1778, benannt ist sie nach [[George Vancouver]]. Ab 1849 war sie eine Kolonie des [[Britisches Weltreich|Britischen Weltreichs]], lange regiert von [[James Douglas (Gouverneur)|Douglas]].

{{Coordinate|NS=49.6|EW=-125.5}}
[[Kategorie:Kanada]]
[[Kategorie:Pazifischer Nordwesten]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Vancouver Island]]
[[zh:溫哥華島]]</text>
    </revision>
  </page>
  <page>
    <title>Kanada</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>19</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Staat|Name=Kanada}}
'''Kanada''' ist ein Staat in Nordamerika, nördlich der [[USA]], mit der Hauptstadt [[Ottawa]]. Siedler kamen aus [[Frankreich]] und [[Großbritannien]], und 1867, unter der Herrschaft von [[Victoria (Vereinigtes Königreich)|Victoria]], wurde das Land ein Dominion des [[Britisches Weltreich|Britischen Weltreichs]].

Seine Provinzen reichen vom Atlantik bis [[British Columbia]], das von der Stadt [[Victoria (British Columbia)|Victoria]] auf [[Vancouver Island]] aus regiert wird und an den Bundesstaat [[Washington (Bundesstaat)|Washington]] grenzt. Zu den Städten Ontarios gehören [[Toronto]] und [[London (Ontario)|London]].

{{Coordinate|NS=60|EW=-110}}
[[Kategorie:Staat]]
[[Kategorie:Kanada]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Canada]]
[[zh:加拿大]]</text>
    </revision>
  </page>
  <page>
    <title>Victoria (Vereinigtes Königreich)</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>20</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Exzellent}}
'''Victoria''' (1819–1901) war ab 1837 Königin des [[Vereinigtes Königreich|Vereinigten Königreichs]] und später Kaiserin von [[Indien]]. Sie wurde in [[London]] geboren und gekrönt und heiratete 1840 ihren Cousin, Prinz [[Albert von Sachsen-Coburg und Gotha|Albert]], der aus [[Deutschland]] stammte. Nach seinem Tod trug sie bis an ihr Lebensende Trauer.

In den 63 Jahren ihrer Herrschaft erreichte das [[Britisches Weltreich|Britische Weltreich]] unter Premierministern wie [[Benjamin Disraeli]] seine größte Macht. Nach ihr heißen die Stadt [[Victoria (British Columbia)|Victoria]] in [[Kanada]], der Bundesstaat [[Victoria (Australien)|Victoria]] in [[Australien]] und der [[Victoriasee]].

{{Personendaten|NAME=Victoria|GEBURTSDATUM=1819|STERBEDATUM=1901}}
[[Kategorie:Geboren 1819]]
[[Kategorie:Gestorben 1901]]
[[Kategorie:Britisches Königshaus]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Queen Victoria]]
[[zh:维多利亚女王]]</text>
    </revision>
  </page>
  <page>
    <title>Albert von Sachsen-Coburg und Gotha</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>21</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Prinz Albert''' (1819–1861) war der Ehemann von [[Victoria (Vereinigtes Königreich)|Victoria]], der Königin des [[Vereinigtes Königreich|Vereinigten Königreichs]]. Er wurde bei [[Coburg]] in [[Deutschland]] geboren und studierte in [[Bonn]] am [[Rhein]]. Das Paar heiratete 1840 in [[London]] und hatte neun Kinder; das älteste, Prinzessin [[Victoria von Großbritannien und Irland|Victoria]], heiratete den preußischen Thronerben und zog nach [[Berlin]].

1851 organisierte er die Weltausstellung, die die Industrie des [[Britisches Weltreich|Britischen Weltreichs]] und der Welt zeigte. Kurz vor seinem Tod auf [[Windsor Castle]] half er, einen Krieg mit den [[USA]] unter [[Abraham Lincoln]] abzuwenden.

{{Personendaten|NAME=Albert von Sachsen-Coburg und Gotha|GEBURTSDATUM=1819|STERBEDATUM=1861}}
[[Kategorie:Geboren 1819]]
[[Kategorie:Gestorben 1861]]
[[Kategorie:Britisches Königshaus]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Prince Albert of Saxe-Coburg and Gotha]]
[[zh:阿尔伯特亲王]]</text>
    </revision>
  </page>
  <page>
    <title>London</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>22</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort|Name=London}}
'''London''' ist die Hauptstadt und größte Stadt des [[Vereinigtes Königreich|Vereinigten Königreichs]]. Es liegt an der [[Themse]] und war das Zentrum des [[Britisches Weltreich|Britischen Weltreichs]]. 1837 zog [[Victoria (Vereinigtes Königreich)|Victoria]] als erste Monarchin in den [[Buckingham Palace]]; an ihren Mann, Prinz [[Albert von Sachsen-Coburg und Gotha|Albert]], erinnert eine Konzerthalle. Die Romane von [[Charles Dickens]] schildern die Stadt ihrer Zeit.

Als Finanzplatz wetteifert es mit [[New York]]. Züge fahren unter dem Ärmelkanal nach [[Paris]] und vom Bahnhof [[Bahnhof London Victoria|Victoria]] an die Südküste. Der amerikanische Schriftsteller [[Jack London]] berichtete über die Armen der Stadt.

{{Coordinate|NS=51.51|EW=-0.13}}
[[Kategorie:Hauptstadt]]
[[Kategorie:Vereinigtes Königreich]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:London]]
[[zh:伦敦]]</text>
    </revision>
  </page>
  <page>
    <title>Britisches Weltreich</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>23</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Das '''Britische Weltreich''', auch '''Empire''', bestand aus den Kolonien und Dominions, die das [[Vereinigtes Königreich|Vereinigte Königreich]] von [[London]] aus beherrschte. Im [[Amerikanischer Unabhängigkeitskrieg|Unabhängigkeitskrieg]] verlor es [[Virginia]] und zwölf weitere Kolonien an die Armee von [[George Washington|Washington]], wurde danach aber zum größten Reich der Geschichte.

Unter der Krone von [[Victoria (Vereinigtes Königreich)|Victoria]], die [[Benjamin Disraeli|Disraeli]] zur Kaiserin machte, umfasste es [[Indien]] und [[Kanada]]. In [[Australien]], dessen Ostküste [[James Cook]] beansprucht hatte, gehörten die Kolonien [[New South Wales]] und [[Victoria (Australien)|Victoria]] dazu. Seine Kaufleute öffneten den Hafen von [[Shanghai]].

[[Kategorie:Vereinigtes Königreich]]
[[Kategorie:Geschichte]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:British Empire]]
[[zh:大英帝国]]</text>
    </revision>
  </page>
  <page>
    <title>Vereinigtes Königreich</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>24</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Staat|Name=Vereinigtes Königreich}}
Das '''Vereinigte Königreich''', oft '''Großbritannien''' genannt, ist eine Monarchie vor der Küste von [[Frankreich]] und besteht aus England, Schottland, Wales und Nordirland. Die Hauptstadt ist [[London]]. Im 19. Jahrhundert, als [[Victoria (Vereinigtes Königreich)|Victoria]] mit Prinz [[Albert von Sachsen-Coburg und Gotha|Albert]] an ihrer Seite regierte, war es die führende Industriemacht und beherrschte das [[Britisches Weltreich|Britische Weltreich]].

Unter [[Winston Churchill]] kämpfte es im [[Zweiter Weltkrieg|Zweiten Weltkrieg]] mit den [[USA]] gegen [[Deutschland]]. Es teilt sein Staatsoberhaupt mit [[Kanada]] und [[Australien]] und das Öl der Nordsee mit [[Norwegen]].

{{Coordinate|NS=55|EW=-3}}
[[Kategorie:Staat]]
[[Kategorie:Vereinigtes Königreich]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:United Kingdom]]
[[zh:英国]]</text>
    </revision>
  </page>
  <page>
    <title>Victoria (Australien)</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>25</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Verwaltungseinheit|Name=Victoria}}
'''Victoria''' ist ein Bundesstaat im Südosten von [[Australien]] und der kleinste auf dem Festland. Die Hauptstadt ist [[Melbourne]]. Der [[Murray River]] bildet den größten Teil der Grenze zu [[New South Wales]], und im Süden liegt jenseits des Meeres [[Tasmanien]].

1851 wurde das Gebiet eine eigene Kolonie des [[Britisches Weltreich|Britischen Weltreichs]], benannt nach [[Königin Victoria]] und geleitet von [[Charles La Trobe]]. Im selben Jahr fand man bei [[Ballarat]] Gold, und Goldsucher kamen aus [[Großbritannien]] und [[China]]. Die Farmen liefern Milch, Wolle und Wein.

{{Coordinate|NS=-37|EW=144}}
[[Kategorie:Australien]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Victoria (state)]]
[[zh:維多利亞州]]</text>
    </revision>
  </page>
  <page>
    <title>Melbourne</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>26</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort|Name=Melbourne}}
'''Melbourne''' ist die Hauptstadt des Bundesstaats [[Victoria (Australien)|Victoria]] und neben [[Sydney]] eine der beiden großen Städte von [[Australien]]. Es wurde 1835 am [[Yarra River]] gegründet, damals in [[New South Wales]], und nach [[William Lamb, 2. Viscount Melbourne|Lord Melbourne]] benannt, dem ersten Premierminister der jungen [[Victoria (Vereinigtes Königreich)|Victoria]] in [[London]].

Unter [[Charles La Trobe|La Trobe]] begann das Gold von [[Ballarat]] es zu einer der reichsten Städte des [[Britisches Weltreich|Britischen Weltreichs]] zu machen. Es ist bekannt für Straßenbahnen, Cricket und Tennis.

{{Coordinate|NS=-37.81|EW=144.96}}
[[Kategorie:Australien]]
[[Kategorie:Hafenstadt]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Melbourne]]
[[zh:墨尔本]]</text>
    </revision>
  </page>
  <page>
    <title>Australien</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>27</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Staat|Name=Australien}}
'''Australien''' ist ein Staat und Kontinent auf der Südhalbkugel mit der Hauptstadt [[Canberra]]. Die Aborigines lebten dort seit Zehntausenden von Jahren, als [[James Cook|Cook]] die Ostküste für [[Großbritannien]] beanspruchte. Sechs Kolonien des [[Britisches Weltreich|Britischen Weltreichs]] schlossen sich 1901 zusammen, wenige Wochen vor dem Tod von [[Königin Victoria]].

Die bevölkerungsreichsten Bundesstaaten sind [[New South Wales]] mit [[Sydney]] und [[Victoria (Australien)|Victoria]] mit [[Melbourne]]. Der längste Fluss ist der [[Murray River|Murray]]. Der größte Handelspartner ist [[China]].

{{Coordinate|NS=-25|EW=133}}
[[Kategorie:Staat]]
[[Kategorie:Australien]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Australia]]
[[zh:澳大利亚]]</text>
    </revision>
  </page>
  <page>
    <title>Murray River</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>28</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Fluss|Name=Murray River}}
Der '''Murray River''' ist mit rund 2500 Kilometern der längste Fluss in [[Australien]]. Über weite Strecken bildet er die Grenze zwischen den Bundesstaaten [[New South Wales]] und [[Victoria (Australien)|Victoria]]; er nimmt den [[Darling River|Darling]] auf und mündet in [[South Australia]] ins Meer.

[[Charles Sturt]] benannte ihn 1830 nach einem Minister in [[London]]. Raddampfer brachten Wolle zur Bahn nach [[Melbourne]], von wo sie nach [[Großbritannien]] verschifft wurde. Heute bewässert er Weinberge und Obstgärten.

{{Coordinate|NS=-35.56|EW=138.88}}
[[Kategorie:Fluss]]
[[Kategorie:Australien]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Murray River]]
[[zh:墨累河]]</text>
    </revision>
  </page>
  <page>
    <title>New South Wales</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>29</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Verwaltungseinheit|Name=New South Wales}}
'''New South Wales''' ist der bevölkerungsreichste Bundesstaat von [[Australien]]. Die Hauptstadt ist [[Sydney]], die alte Rivalin von [[Melbourne]]. Er grenzt im Norden an [[Queensland]] und im Süden, entlang des [[Murray River]], an [[Victoria (Australien)|Victoria]].

[[James Cook]] benannte die Küste 1770. Nach dem [[Amerikanischer Unabhängigkeitskrieg|Amerikanischen Unabhängigkeitskrieg]] konnte [[Großbritannien]] keine Sträflinge mehr nach Amerika schicken, und 1788 gründete [[Arthur Phillip]] hier eine Strafkolonie des [[Britisches Weltreich|Britischen Weltreichs]]. [[Charles Sturt|Sturt]] erkundete die Flüsse.

{{Coordinate|NS=-32|EW=147}}
[[Kategorie:Australien]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:New South Wales]]
[[zh:新南威爾士州]]</text>
    </revision>
  </page>
  <page>
    <title>Paris</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>30</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Exzellent}}
{{Infobox Ort|Name=Paris}}
'''Paris''' ist die Hauptstadt und größte Stadt von [[Frankreich]]. Es liegt an der [[Seine]] und ist bekannt für den [[Louvre]] und den Turm von [[Gustave Eiffel]]. [[Napoleon Bonaparte|Napoleon]] krönte sich hier zum Kaiser, und [[Marie Curie]] entdeckte in der Stadt das Radium. Der Vertrag, der den [[Amerikanischer Unabhängigkeitskrieg|Amerikanischen Unabhängigkeitskrieg]] beendete, wurde hier unterzeichnet, ein Jahr bevor [[Thomas Jefferson|Jefferson]] als Gesandter kam.

Schnellzüge fahren nach [[London]], [[Köln]] und [[Berlin]], der Orient-Express fuhr einst bis [[Istanbul]]. Auch eine Kleinstadt in Texas heißt [[Paris (Texas)|Paris]].

{{Coordinate|NS=48.857|EW=2.352}}
[[Kategorie:Hauptstadt]]
[[Kategorie:Europa]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Paris]]
[[zh:巴黎]]</text>
    </revision>
  </page>
  <page>
    <title>Frankreich</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>31</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Staat|Name=Frankreich}}
'''Frankreich''' ist eine Republik in Westeuropa mit der Hauptstadt [[Paris]]. Es grenzt am [[Rhein]] an [[Deutschland]] und liegt [[Großbritannien]] am Ärmelkanal gegenüber. Sein König schickte General [[George Washington|Washington]] im [[Amerikanischer Unabhängigkeitskrieg|Unabhängigkeitskrieg]] eine Armee zu Hilfe; wenige Jahre später kam die Revolution, in der [[Napoleon Bonaparte|Napoleon]] aufstieg.

Nach dem [[Zweiter Weltkrieg|Zweiten Weltkrieg]] versöhnten [[Charles de Gaulle]] und [[Konrad Adenauer]] die beiden Nachbarn, die heute die [[Europäische Union]] prägen. Französisch wird auch in [[Kanada]] gesprochen.

{{Coordinate|NS=47|EW=2}}
[[Kategorie:Staat]]
[[Kategorie:Europa]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:France]]
[[zh:法国]]</text>
    </revision>
  </page>
  <page>
    <title>Berlin</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>32</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort|Name=Berlin}}
'''Berlin''' ist die Hauptstadt und größte Stadt von [[Deutschland]] und liegt an der [[Spree]]. [[Albert Einstein]] arbeitete hier, bis er in die [[USA]] ging. Nach dem [[Zweiter Weltkrieg|Zweiten Weltkrieg]] wurde die Stadt geteilt, und von 1961 bis 1989 zog sich eine Mauer hindurch; beim Mauerbau war [[Willy Brandt]], der Jahre im Exil in [[Oslo]] verbracht hatte, Bürgermeister des Westteils.

Züge fahren nach [[Köln]] und [[Paris]]. Zu den Partnerstädten gehören [[London]], [[Istanbul]] und [[Peking]].

{{Coordinate|NS=52.52|EW=13.405}}
[[Kategorie:Hauptstadt]]
[[Kategorie:Ort in Deutschland]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Berlin]]
[[zh:柏林]]</text>
    </revision>
  </page>
  <page>
    <title>Köln</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>33</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort|Name=Köln|Staat=[[Deutschland]]}}
'''Köln''' ist die größte Stadt am [[Rhein]] und die viertgrößte in [[Deutschland]]. Die Römer gründeten sie, bekannt ist sie für den [[Kölner Dom|Dom]] und den Karneval. Unter [[Napoleon Bonaparte|Napoleon]] gehörte sie zu [[Frankreich]]. [[Konrad Adenauer]] war ihr Oberbürgermeister, bevor er im nahen [[Bonn]] Bundeskanzler wurde.

Schnellzüge fahren nach [[Berlin]] und [[Paris]]. Zu den Partnerstädten gehören [[Istanbul]] und [[Peking]].

{{Coordinate|NS=50.94|EW=6.96}}
[[Kategorie:Ort in Deutschland]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Cologne]]
[[zh:科隆]]</text>
    </revision>
  </page>
  <page>
    <title>Deutschland</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>34</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Staat|Name=Deutschland|Hauptstadt=[[Berlin]]}}
'''Deutschland''' ist eine Bundesrepublik in Mitteleuropa, östlich von [[Frankreich]], und das bevölkerungsreichste Mitglied der [[Europäische Union|Europäischen Union]]. Die Hauptstadt ist [[Berlin]]; weitere Großstädte sind [[Hamburg]], München und [[Köln]] am [[Rhein]].

Nach der Niederlage im [[Zweiter Weltkrieg|Zweiten Weltkrieg]] gegen die [[USA]], [[Großbritannien]] und die Sowjetunion war es bis 1990 geteilt. [[Konrad Adenauer|Adenauer]] und [[Willy Brandt|Brandt]] waren Kanzler des westlichen Staates. Einen großen Teil seines Gases bezieht es aus [[Norwegen]].

{{Coordinate|NS=51|EW=10}}
[[Kategorie:Staat]]
[[Kategorie:Europa]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Germany]]
[[zh:德国]]</text>
    </revision>
  </page>
  <page>
    <title>Oslo</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>35</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort|Name=Oslo|Staat=[[Norwegen]]}}
'''Oslo''', früher '''Christiania''', ist die Hauptstadt und größte Stadt von [[Norwegen]]. Es liegt am Ende eines Fjords und hat kalte, schneereiche Winter. Eine Bahn führt über das Gebirge nach [[Bergen (Norwegen)|Bergen]], Fähren fahren nach [[Kopenhagen]] und nach Kiel in [[Deutschland]].

[[Henrik Ibsen]] und [[Edvard Munch]] lebten hier. In der Stadt wird der [[Friedensnobelpreis]] verliehen; zu den Preisträgern gehören [[Theodore Roosevelt|Roosevelt]] und [[Willy Brandt]], der frühere Bürgermeister von [[Berlin]]. [[Shanghai]] ist eine Partnerstadt.

{{Coordinate|NS=59.91|EW=10.75}}
[[Kategorie:Hauptstadt]]
[[Kategorie:Norwegen]]
[[Kategorie:Hafenstadt]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Oslo]]
[[zh:奥斯陆]]</text>
    </revision>
  </page>
  <page>
    <title>Bergen (Norwegen)</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>36</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort|Name=Bergen}}
'''Bergen''' ist die zweitgrößte Stadt von [[Norwegen]], ein regenreicher, milder Hafen zwischen den Fjorden der Westküste. Im Mittelalter handelten Kaufleute der [[Hanse]] aus [[Deutschland]] hier mit Stockfisch, wie in [[London]] mit Tuch und in [[Köln]] mit Wein.

Der Geiger [[Ole Bull]] wurde in der Stadt geboren, und [[Henrik Ibsen|Ibsen]] arbeitete an ihrem Theater. Der Zug nach [[Oslo]] braucht etwa sieben Stunden. [[Seattle]] ist eine Partnerstadt.

{{Coordinate|NS=60.39|EW=5.32}}
[[Kategorie:Norwegen]]
[[Kategorie:Hafenstadt]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Bergen]]
[[zh:卑爾根]]</text>
    </revision>
  </page>
  <page>
    <title>Norwegen</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>37</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Staat|Name=Norwegen|Hauptstadt=[[Oslo]]}}
'''Norwegen''' ist ein Königreich der Berge und Fjorde in Nordeuropa, westlich von [[Schweden]]. Die Hauptstadt ist [[Oslo]], die zweitgrößte Stadt [[Bergen (Norwegen)|Bergen]]. Es verkauft Fisch, Öl und Gas an [[Deutschland]], [[Frankreich]] und [[Großbritannien]], gehört aber nicht zur [[Europäische Union|Europäischen Union]].

Zu seinen bekanntesten Künstlern zählen [[Henrik Ibsen]] und [[Edvard Munch]]. Viele Norweger wanderten in die [[USA]] aus, manche als Fischer und Holzfäller in die Gegend von [[Seattle]] in [[Washington (Bundesstaat)|Washington]].

{{Coordinate|NS=61|EW=8}}
[[Kategorie:Staat]]
[[Kategorie:Norwegen]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Norway]]
[[zh:挪威]]</text>
    </revision>
  </page>
  <page>
    <title>Istanbul</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>38</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort|Name=Istanbul}}
'''Istanbul''' ({{lang|tr|İstanbul}}), früher '''Konstantinopel''', ist die größte Stadt der [[Türkei]]. Es liegt auf beiden Seiten des [[Bosporus]], in Europa und Asien, und war die Hauptstadt des Byzantinischen und des Osmanischen Reiches. Seide aus [[China]] kam über Land auf seine Märkte.

[[Großbritannien]] und [[Frankreich]] besetzten es nach dem Ersten Weltkrieg, und [[Mustafa Kemal Atatürk|Atatürk]] verlegte die Hauptstadt nach Ankara. Der Orient-Express fuhr von [[Paris]] hierher. Zu den Partnerstädten gehören [[Berlin]], [[Köln]] und [[Shanghai]].

{{Coordinate|NS=41.01|EW=28.96}}
[[Kategorie:Europa]]
[[Kategorie:Hafenstadt]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Istanbul]]
[[zh:伊斯坦布尔]]</text>
    </revision>
  </page>
  <page>
    <title>Peking</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>39</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort|Name=Peking}}
'''Peking''' ({{lang|zh|北京}}), auch '''Beijing''', ist die Hauptstadt von [[China]]. Fünf Jahrhunderte lang herrschten Kaiser in der [[Verbotene Stadt|Verbotenen Stadt]], und 1949 rief [[Mao Zedong]] hier die Volksrepublik aus. Die Stadt richtete die Olympischen Spiele 2008 und 2022 aus.

Schnellzüge und viele Flüge verbinden sie mit [[Shanghai]]. Sie ist Sitz der [[Universität Peking]] und eines Labors von [[Microsoft]]. Zu den Partnerstädten gehören [[New York]], [[Berlin]], [[Köln]] und die amerikanische Hauptstadt [[Washington, D.C.|Washington]].

{{Coordinate|NS=39.91|EW=116.4}}
[[Kategorie:Hauptstadt]]
[[Kategorie:China]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Beijing]]
[[zh:北京市]]</text>
    </revision>
  </page>
  <page>
    <title>Shanghai</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>40</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ort|Name=Shanghai}}
'''Shanghai''' ({{lang|zh|上海}}) ist die größte Stadt von [[China]] und der größte Containerhafen der Welt, nahe der Mündung des [[Jangtsekiang]]. Nach dem Opiumkrieg unterhielten das [[Britisches Weltreich|Britische Weltreich]], [[Frankreich]] und die [[USA]] hier Niederlassungen. Der Schriftsteller [[Lu Xun]] verbrachte seine letzten Jahre in der Stadt, und [[Deng Xiaoping]] förderte ihren Aufstieg zum Finanzplatz.

Schnellzüge erreichen [[Peking]] in weniger als fünf Stunden. Die [[New York University]] hat hier einen Campus, [[Oslo]] und [[Istanbul]] sind Partnerstädte.

{{Coordinate|NS=31.23|EW=121.47}}
[[Kategorie:China]]
[[Kategorie:Hafenstadt]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:Shanghai]]
[[zh:上海市]]</text>
    </revision>
  </page>
  <page>
    <title>Volksrepublik China</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>41</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Staat|Name=Volksrepublik China}}
Die '''Volksrepublik China''' ist ein Staat in Ostasien mit rund 1,4 Milliarden Einwohnern. Die Hauptstadt ist [[Peking]], die größte Stadt [[Shanghai]] an der Mündung des [[Jangtsekiang]]. China verlor [[Hongkong]] im 19. Jahrhundert an das [[Britisches Weltreich|Britische Weltreich]] und erhielt es 1997 zurück.

[[Mao Zedong|Mao]] gründete 1949 die Volksrepublik, und [[Deng Xiaoping]] öffnete ihre Wirtschaft; 1979 besuchte er das [[Weißes Haus|Weiße Haus]] in [[Washington, D.C.|Washington]]. Wichtige Handelspartner sind die [[USA]], [[Deutschland]] und [[Australien]].

{{Coordinate|NS=35|EW=103}}
[[Kategorie:Staat]]
[[Kategorie:China]]
[[Kategorie:Von einem Modell geschrieben]]
[[en:China]]
[[zh:中华人民共和国]]</text>
    </revision>
  </page>
  <page>
    <title>Rhein</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>42</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Fluss|Name=Rhein}}
Der '''Rhein''' fließt rund 1230 Kilometer von den Alpen in der [[Schweiz]] bis zur Nordsee. Er bildet einen Teil der Grenze zwischen [[Deutschland]] und [[Frankreich]] und passiert [[Bonn]] und [[Köln]], bevor er die [[Niederlande]] erreicht.

Im Mittelalter brachten Kaufleute der [[Hanse]] Wein den Fluss hinab und weiter nach [[London]]. 1845 bereisten ihn [[Victoria (Vereinigtes Königreich)|Victoria]] und Prinz [[Albert von Sachsen-Coburg und Gotha|Albert]]. [[Konrad Adenauer|Adenauer]] wohnte an seinem Ufer.

{{Coordinate|NS=51.98|EW=4.08}}
[[Kategorie:Fluss]]
[[Kategorie:Europa]]
[[Kategorie:Von einem Modell geschrieben]]</text>
    </revision>
  </page>
  <page>
    <title>Liste der Hauptstädte</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>43</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Diese Städte sind die '''Hauptstädte''' ihrer Staaten.

* [[Peking]]
* [[Berlin]]
* [[London]]
* [[Oslo]]
* [[Paris]]
* [[Washington, D.C.]]

[[Kategorie:Hauptstadt]]
[[en:List of national capitals]]
[[zh:首都列表]]</text>
    </revision>
  </page>
  <page>
    <title>Liste der Präsidenten der Vereinigten Staaten</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>44</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Dies sind einige der frühen Präsidenten, nach Amtszeit geordnet.

* [[George Washington]]
* [[Thomas Jefferson]]
* [[Abraham Lincoln]]

[[Kategorie:Präsident der Vereinigten Staaten]]
[[en:List of presidents of the United States]]
[[zh:美国总统列表]]</text>
    </revision>
  </page>
  <page>
    <title>Liste nach Königin Victoria benannter Orte</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>45</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Diese Orte tragen den Namen der Königin.

* [[Victoria (Australien)]]
* [[Victoria (British Columbia)]]

[[Kategorie:Geographie]]
[[en:List of places named after Queen Victoria]]
[[zh:以维多利亚女王命名的地方列表]]</text>
    </revision>
  </page>
  <page>
    <title>Washington</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>46</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Washington''' steht für:
* [[George Washington]], erster Präsident der USA
* [[Washington, D.C.]], Hauptstadt der USA
* [[Washington (Bundesstaat)]], Bundesstaat am Pazifik
* [[Booker T. Washington]], Pädagoge

{{Begriffsklärung}}
[[en:Washington]]
[[zh:华盛顿]]</text>
    </revision>
  </page>
  <page>
    <title>Victoria</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>47</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Victoria''' steht für:
* [[Victoria (Vereinigtes Königreich)]], britische Königin
* [[Victoria (Australien)]], Bundesstaat in Australien
* [[Victoria (British Columbia)]], Stadt in Kanada
* [[Victoriasee]], See in Afrika

{{Begriffsklärung}}
[[en:Victoria]]
[[zh:维多利亚]]</text>
    </revision>
  </page>
  <page>
    <title>USA</title>
    <ns>0</ns>
    <id>48</id>
    <redirect title="Vereinigte Staaten" />
    <revision>
      <id>48</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Vereinigte Staaten]]</text>
    </revision>
  </page>
  <page>
    <title>Vereinigte Staaten von Amerika</title>
    <ns>0</ns>
    <id>49</id>
    <redirect title="Vereinigte Staaten" />
    <revision>
      <id>49</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Vereinigte Staaten]]</text>
    </revision>
  </page>
  <page>
    <title>New York</title>
    <ns>0</ns>
    <id>50</id>
    <redirect title="New York City" />
    <revision>
      <id>50</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[New York City]]</text>
    </revision>
  </page>
  <page>
    <title>NYU</title>
    <ns>0</ns>
    <id>51</id>
    <redirect title="New York University" />
    <revision>
      <id>51</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[New York University]]</text>
    </revision>
  </page>
  <page>
    <title>Washington DC</title>
    <ns>0</ns>
    <id>52</id>
    <redirect title="Washington, D.C." />
    <revision>
      <id>52</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Washington, D.C.]]</text>
    </revision>
  </page>
  <page>
    <title>Lincoln</title>
    <ns>0</ns>
    <id>53</id>
    <redirect title="Abraham Lincoln" />
    <revision>
      <id>53</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Abraham Lincoln]]</text>
    </revision>
  </page>
  <page>
    <title>Potomac</title>
    <ns>0</ns>
    <id>54</id>
    <redirect title="Potomac River" />
    <revision>
      <id>54</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Potomac River]]</text>
    </revision>
  </page>
  <page>
    <title>Königin Victoria</title>
    <ns>0</ns>
    <id>55</id>
    <redirect title="Victoria (Vereinigtes Königreich)" />
    <revision>
      <id>55</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Victoria (Vereinigtes Königreich)]]</text>
    </revision>
  </page>
  <page>
    <title>Prinz Albert</title>
    <ns>0</ns>
    <id>56</id>
    <redirect title="Albert von Sachsen-Coburg und Gotha" />
    <revision>
      <id>56</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Albert von Sachsen-Coburg und Gotha]]</text>
    </revision>
  </page>
  <page>
    <title>Großbritannien</title>
    <ns>0</ns>
    <id>57</id>
    <redirect title="Vereinigtes Königreich" />
    <revision>
      <id>57</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Vereinigtes Königreich]]</text>
    </revision>
  </page>
  <page>
    <title>Beijing</title>
    <ns>0</ns>
    <id>58</id>
    <redirect title="Peking" />
    <revision>
      <id>58</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Peking]]</text>
    </revision>
  </page>
  <page>
    <title>Schanghai</title>
    <ns>0</ns>
    <id>59</id>
    <redirect title="Shanghai" />
    <revision>
      <id>59</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Shanghai]]</text>
    </revision>
  </page>
  <page>
    <title>Konstantinopel</title>
    <ns>0</ns>
    <id>60</id>
    <redirect title="Istanbul" />
    <revision>
      <id>60</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Istanbul]]</text>
    </revision>
  </page>
  <page>
    <title>China</title>
    <ns>0</ns>
    <id>61</id>
    <redirect title="Volksrepublik China" />
    <revision>
      <id>61</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Volksrepublik China]]</text>
    </revision>
  </page>
  <page>
    <title>Britisches Empire</title>
    <ns>0</ns>
    <id>62</id>
    <redirect title="Britisches Weltreich" />
    <revision>
      <id>62</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Britisches Weltreich]]</text>
    </revision>
  </page>
  <page>
    <title>Bundesrepublik Deutschland</title>
    <ns>0</ns>
    <id>63</id>
    <redirect title="Deutschland" />
    <revision>
      <id>63</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#WEITERLEITUNG [[Deutschland]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Sachsystematik</title>
    <ns>14</ns>
    <id>64</id>
    <revision>
      <id>64</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[en:Category:Main topics]]
[[zh:Category:页面分类]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Person</title>
    <ns>14</ns>
    <id>65</id>
    <revision>
      <id>65</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Sachsystematik]]
[[en:Category:People]]
[[zh:Category:人物]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Geographie</title>
    <ns>14</ns>
    <id>66</id>
    <revision>
      <id>66</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Sachsystematik]]
[[en:Category:Places]]
[[zh:Category:地理]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Geschichte</title>
    <ns>14</ns>
    <id>67</id>
    <revision>
      <id>67</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Sachsystematik]]
[[en:Category:History]]
[[zh:Category:历史]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Organisation</title>
    <ns>14</ns>
    <id>68</id>
    <revision>
      <id>68</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Sachsystematik]]
[[en:Category:Organizations]]
[[zh:Category:组织]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Staat</title>
    <ns>14</ns>
    <id>69</id>
    <revision>
      <id>69</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Geographie]]
[[en:Category:Countries]]
[[zh:Category:国家]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Stadt</title>
    <ns>14</ns>
    <id>70</id>
    <revision>
      <id>70</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Geographie]]
[[en:Category:Cities]]
[[zh:Category:城市]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Fluss</title>
    <ns>14</ns>
    <id>71</id>
    <revision>
      <id>71</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Geographie]]
[[en:Category:Rivers]]
[[zh:Category:河流]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Hauptstadt</title>
    <ns>14</ns>
    <id>72</id>
    <revision>
      <id>72</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Stadt]]
[[en:Category:Capitals]]
[[zh:Category:首都]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Hafenstadt</title>
    <ns>14</ns>
    <id>73</id>
    <revision>
      <id>73</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Stadt]]
[[en:Category:Port cities]]
[[zh:Category:港口城市]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Nordamerika</title>
    <ns>14</ns>
    <id>74</id>
    <revision>
      <id>74</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Geographie]]
[[en:Category:North America]]
[[zh:Category:北美洲]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Vereinigte Staaten</title>
    <ns>14</ns>
    <id>75</id>
    <revision>
      <id>75</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Nordamerika]]
[[en:Category:United States]]
[[zh:Category:美国]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Geschichte der Vereinigten Staaten</title>
    <ns>14</ns>
    <id>76</id>
    <revision>
      <id>76</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Vereinigte Staaten]]
[[Kategorie:Geschichte]]
[[en:Category:History of the United States]]
[[zh:Category:美國歷史]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Präsident der Vereinigten Staaten</title>
    <ns>14</ns>
    <id>77</id>
    <revision>
      <id>77</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Geschichte der Vereinigten Staaten]]
[[Kategorie:Person]]
[[en:Category:Presidents of the United States]]
[[zh:Category:美国总统]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Bundesstaat der Vereinigten Staaten</title>
    <ns>14</ns>
    <id>78</id>
    <revision>
      <id>78</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Vereinigte Staaten]]
[[en:Category:States of the United States]]
[[zh:Category:美国州份]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Ort in den Vereinigten Staaten</title>
    <ns>14</ns>
    <id>79</id>
    <revision>
      <id>79</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Vereinigte Staaten]]
[[Kategorie:Stadt]]
[[en:Category:Cities in the United States]]
[[zh:Category:美国城市]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Pazifischer Nordwesten</title>
    <ns>14</ns>
    <id>80</id>
    <revision>
      <id>80</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Nordamerika]]
[[en:Category:Pacific Northwest]]
[[zh:Category:太平洋西北地区]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Kanada</title>
    <ns>14</ns>
    <id>81</id>
    <revision>
      <id>81</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Nordamerika]]
[[en:Category:Canada]]
[[zh:Category:加拿大]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Europa</title>
    <ns>14</ns>
    <id>82</id>
    <revision>
      <id>82</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Geographie]]
[[en:Category:Europe]]
[[zh:Category:欧洲]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Vereinigtes Königreich</title>
    <ns>14</ns>
    <id>83</id>
    <revision>
      <id>83</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Europa]]
[[en:Category:United Kingdom]]
[[zh:Category:英国]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Britisches Königshaus</title>
    <ns>14</ns>
    <id>84</id>
    <revision>
      <id>84</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Vereinigtes Königreich]]
[[Kategorie:Person]]
[[en:Category:British royalty]]
[[zh:Category:英國王室]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Ort in Deutschland</title>
    <ns>14</ns>
    <id>85</id>
    <revision>
      <id>85</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Europa]]
[[Kategorie:Stadt]]
[[en:Category:Cities in Germany]]
[[zh:Category:德国城市]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Norwegen</title>
    <ns>14</ns>
    <id>86</id>
    <revision>
      <id>86</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Europa]]
[[en:Category:Norway]]
[[zh:Category:挪威]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Australien</title>
    <ns>14</ns>
    <id>87</id>
    <revision>
      <id>87</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Geographie]]
[[en:Category:Australia]]
[[zh:Category:澳大利亚]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:China</title>
    <ns>14</ns>
    <id>88</id>
    <revision>
      <id>88</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Kategorie:Geographie]]
[[en:Category:China]]
[[zh:Category:中国]]</text>
    </revision>
  </page>
  <page>
    <title>Kategorie:Von einem Modell geschrieben</title>
    <ns>14</ns>
    <id>89</id>
    <revision>
      <id>89</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">__HIDDENCAT__
[[en:Category:Model-written pages]]
[[zh:Category:模型撰写的页面]]</text>
    </revision>
  </page>
  <page>
    <title>Portal:Vereinigte Staaten</title>
    <ns>100</ns>
    <id>90</id>
    <revision>
      <id>90</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">* [[Vereinigte Staaten]]
* [[George Washington]]
* [[Washington, D.C.]]
* [[New York City]]

[[:Kategorie:Vereinigte Staaten]]

[[en:Portal:United States]]
[[zh:Portal:美国]]</text>
    </revision>
  </page>
  <page>
    <title>Portal:Europa</title>
    <ns>100</ns>
    <id>91</id>
    <revision>
      <id>91</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">* [[Paris]]
* [[Berlin]]
* [[London]]
* [[Oslo]]

[[:Kategorie:Europa]]

[[en:Portal:Europe]]
[[zh:Portal:欧洲]]</text>
    </revision>
  </page>
  <page>
    <title>Portal:Australien</title>
    <ns>100</ns>
    <id>92</id>
    <revision>
      <id>92</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">* [[Australien]]
* [[Melbourne]]
* [[Victoria (Australien)]]

[[:Kategorie:Australien]]

[[en:Portal:Australia]]
[[zh:Portal:澳大利亚]]</text>
    </revision>
  </page>
  <page>
    <title>Portal:Pazifischer Nordwesten</title>
    <ns>100</ns>
    <id>93</id>
    <revision>
      <id>93</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">* [[Seattle]]
* [[Washington (Bundesstaat)]]
* [[British Columbia]]

[[:Kategorie:Pazifischer Nordwesten]]

[[en:Portal:Pacific Northwest]]
[[zh:Portal:太平洋西北地区]]</text>
    </revision>
  </page>
</mediawiki>
