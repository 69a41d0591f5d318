<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>wikiweave sample: model-written, no text of Wikipedia</sitename>
    <dbname>enwiki</dbname>
    <base>https://en.wikipedia.org/wiki/Main_Page</base>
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
    <title>George Washington</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Featured article}}
{{Infobox person|name=George Washington|birth_date={{birth date|1732|2|22}}|death_date=December 14, 1799|birth_place=[[Virginia]]}}
'''George Washington''' (1732–1799) was the first president of the [[United States]]. A planter from [[Virginia]], he commanded the [[Continental Army]] as its general in the [[American Revolutionary War]] and defeated the British at [[Siege of Yorktown|Yorktown]]. He was elected president in 1789 and took the oath of office in [[New York]].

[[John Adams]] was his vice president and [[Thomas Jefferson|Jefferson]] his secretary of state. He lived with his wife [[Martha Washington]] on an estate by the [[Potomac]], where he died. The capital, [[Washington, D.C.|Washington]], bears his name.

{{Portal|United States}}
[[Category:1732 births]]
[[Category:1799 deaths]]
[[Category:Presidents of the United States]]
[[Category:Model-written pages]]
[[de:George Washington]]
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
      <text xml:space="preserve">{{Infobox person|name=Abraham Lincoln|birth_date=1809|death_date=1865}}
'''Abraham Lincoln''' (1809–1865) was the sixteenth president of the [[United States]]. A lawyer from [[Illinois]], he became known through his debates with Senator [[Stephen A. Douglas|Douglas]] and a speech in [[New York]]. From the [[White House]] he led the Union through the [[American Civil War|Civil War]] against the Confederacy of [[Jefferson Davis]], whose capital lay in [[Virginia]].

He was shot in a theatre in [[Washington, D.C.|Washington]], beside his wife [[Mary Todd Lincoln]]. Historians rank him with [[George Washington|Washington]] among the greatest presidents. The capital of Nebraska, [[Lincoln, Nebraska|Lincoln]], is named after him.

[[Category:1809 births]]
[[Category:1865 deaths]]
[[Category:Presidents of the United States]]
[[Category:Model-written pages]]
[[de:Abraham Lincoln]]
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
      <text xml:space="preserve">{{Infobox person|name=Thomas Jefferson|birth_date=1743|death_date=1826|birth_place=[[Virginia]]}}
'''Thomas Jefferson''' (1743–1826) was the third president of the [[United States]] and the main author of its [[United States Declaration of Independence|Declaration of Independence]]. He was governor of [[Virginia]] during the [[Revolutionary War]], then lived in [[Paris]] as minister to [[France]].

President [[George Washington|Washington]] appointed him secretary of state. In 1800 he defeated [[John Adams|Adams]] in the election and moved into the [[White House]], from where he bought Louisiana from [[Napoleon]]. His memorial stands in the city of [[Washington, D.C.|Washington]], not far from that of [[Lincoln]].

[[Category:1743 births]]
[[Category:1826 deaths]]
[[Category:Presidents of the United States]]
[[Category:Model-written pages]]
[[de:Thomas Jefferson]]
[[zh:托马斯·杰斐逊]]</text>
    </revision>
  </page>
  <page>
    <title>American Revolutionary War</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>4</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox military conflict|conflict=American Revolutionary War|date=1775–1783|commander1=[[George Washington|Washington]]}}
The '''American Revolutionary War''', or '''War of Independence''', was fought from 1775 to 1783 by thirteen colonies against the [[British Empire]]. In Boston, [[Samuel Adams|Adams]] had led the protests against taxes set in [[London]]. General [[George Washington|Washington]] commanded the [[Continental Army]], while [[Thomas Jefferson]] wrote the declaration that founded the [[United States]].

The army lost [[New York]] in 1776, but with troops and ships from [[France]] it won the battle of [[Siege of Yorktown|Yorktown]] in [[Virginia]]. [[John Adams]] helped to negotiate the peace, which was signed in [[Paris]].

[[Category:History of the United States]]
[[Category:Model-written pages]]
[[de:Amerikanischer Unabhängigkeitskrieg]]
[[zh:美國獨立戰爭]]</text>
    </revision>
  </page>
  <page>
    <title>United States</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>5</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=United States|capital=[[Washington, D.C.|Washington]]|largest_city=[[New York]]}}
The '''United States''' ('''USA''') is a federal republic of fifty states in North America, south of [[Canada]]. It won its independence in the [[American Revolutionary War]], whose victorious general, [[George Washington|Washington]], became the first president. Under [[Abraham Lincoln]] it survived the [[American Civil War|Civil War]] and abolished slavery.

The government and [[United States Congress|Congress]] sit in [[Washington, D.C.|Washington]], where the president lives in the [[White House]]. The largest city is [[New York]]. The states on the Pacific coast include [[California]], [[Oregon]] and [[Washington (state)|Washington]], with the port of [[Seattle]].

{{Portal|United States}}
{{Coord|40|-100|display=title}}
[[Category:Countries]]
[[Category:United States]]
[[Category:Model-written pages]]
[[de:Vereinigte Staaten]]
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
      <text xml:space="preserve">{{Infobox settlement|name=Washington, D.C.|country=[[United States]]}}
'''Washington, D.C.''', formally the '''District of Columbia''', is the capital of the [[United States]]. The city lies on the [[Potomac River]] between [[Maryland]] and [[Virginia]], and is the seat of the government, of [[United States Congress|Congress]] and of many embassies. President [[George Washington|Washington]] chose the site, and in 1800 [[John Adams|Adams]] moved into the [[White House]].

Visitors come for its museums and the memorials to [[Lincoln]] and [[Thomas Jefferson|Jefferson]]. Trains run to [[New York]], and [[Beijing]] is a sister city.

{{Portal|United States}}
{{Coord|38.9|-77.04|display=title}}
[[Category:Capitals]]
[[Category:Cities in the United States]]
[[Category:Model-written pages]]
[[de:Washington, D.C.]]
[[zh:華盛頓哥倫比亞特區]]</text>
    </revision>
  </page>
  <page>
    <title>White House</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>7</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox building|name=White House|location=[[Washington, D.C.|Washington]]}}
The '''White House''' is the home and office of the president of the [[United States]]. It stands in the centre of [[Washington, D.C.|Washington]], between the Capitol, where [[United States Congress|Congress]] meets, and the [[Potomac]]. President [[George Washington|Washington]] oversaw the building work but never lived there; [[John Adams]] and [[Thomas Jefferson]] were the first who did.

Troops of the [[United Kingdom]] burned it in 1814. Here [[Lincoln]] signed the Emancipation Proclamation, and in 1901 [[Theodore Roosevelt|Roosevelt]] invited the educator [[Booker T. Washington]] to dinner. Heads of government who visit the capital are received here.

{{Coord|38.8977|-77.0365|display=title}}
[[Category:History of the United States]]
[[Category:United States]]
[[Category:Model-written pages]]
[[de:Weißes Haus]]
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
      <text xml:space="preserve">{{Infobox river|name=Potomac River}}
The '''Potomac River''' flows for about {{convert|650|km|mi}} through the east of the [[United States]] into [[Chesapeake Bay]]. It divides [[Maryland]] from [[Virginia]] and passes the capital, [[Washington, D.C.|Washington]], a short walk from the [[White House]].

General [[George Washington|Washington]] was born near the river, and after the [[Revolutionary War]] he retired to his estate on its bank with [[Martha Washington]]. In the [[American Civil War|Civil War]] it gave its name to the main eastern army of President [[Lincoln]].

{{Coord|38.0|-76.25|display=title}}
[[Category:Rivers]]
[[Category:United States]]
[[Category:Model-written pages]]
[[de:Potomac River]]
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
      <text xml:space="preserve">{{Infobox settlement|name=Virginia|country=[[United States]]}}
'''Virginia''' is a state on the Atlantic coast of the [[United States]], with [[Richmond, Virginia|Richmond]] as its capital. It began in 1607 as the first lasting American colony of what became the [[British Empire]]. Eight presidents were born here, among them [[George Washington|Washington]] and [[Thomas Jefferson|Jefferson]], as was the educator [[Booker T. Washington]].

The last great battle of the [[American Revolutionary War]] was fought at [[Siege of Yorktown|Yorktown]], and [[Jefferson Davis]] later led the Confederacy from the state. Many people in its north cross the [[Potomac River]] to work for the government in [[Washington, D.C.|Washington]].

{{Coord|37.5|-79|display=title}}
[[Category:States of the United States]]
[[Category:Model-written pages]]
[[de:Virginia]]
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
      <text xml:space="preserve">{{Infobox settlement|name=New York City}}
'''New York City''', usually called '''New York''', is the largest city of the [[United States]] and, with [[London]], a centre of world finance. It lies at the mouth of the [[Hudson River]]. British troops held it for most of the [[Revolutionary War]]; in 1789 [[George Washington|Washington]] was sworn in here as president, years before the government moved to [[Washington, D.C.|Washington]].

The Statue of Liberty in its harbour was built in [[Paris]] as a gift from [[France]]. The city is home to the [[United Nations]] and [[New York University]]. [[Theodore Roosevelt]] was born here, and [[Irving Berlin]] wrote his songs for Broadway.

{{Portal|United States}}
{{Coord|40.71|-74.01|display=title}}
[[Category:Cities in the United States]]
[[Category:Port cities]]
[[Category:Model-written pages]]
[[de:New York City]]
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
      <text xml:space="preserve">{{Infobox university|name=New York University|founded=1831}}
'''New York University''' ('''NYU''') is a private research university in [[New York City]], and one of the largest in the [[United States]]. It was founded in 1831 by [[Albert Gallatin]], who had been secretary of the treasury under [[Thomas Jefferson|Jefferson]]. Its buildings surround [[Washington Square Park]] in Manhattan.

The university has campuses in [[Shanghai]] and [[Abu Dhabi]], and its students can also study in [[London]], [[Paris]], [[Berlin]] and [[Washington, D.C.|Washington]].

[[Category:Organizations]]
[[Category:United States]]
[[Category:Model-written pages]]
[[de:New York University]]
[[zh:纽约大学]]</text>
    </revision>
  </page>
  <page>
    <title>Washington (state)</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>12</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=Washington|country=[[United States]]|largest_city=[[Seattle]]}}
'''Washington''' is a state in the north-west of the [[United States]], on the Pacific between [[Oregon]] and [[British Columbia]] in [[Canada]]. It is named after [[George Washington]]. The capital is [[Olympia, Washington|Olympia]] and the largest city [[Seattle]], from where a ferry sails to [[Victoria, British Columbia|Victoria]].

Rain forests cover the coast, which [[George Vancouver]] charted in 1792, and the volcano [[Mount Rainier]] towers over the mountains. Farms in the dry east grow apples and wheat. [[Microsoft]], founded by [[Bill Gates]], and [[Boeing]] are among the largest employers.

{{Portal|Pacific Northwest}}
{{Coord|47.4|-120.5|display=title}}
[[Category:States of the United States]]
[[Category:Pacific Northwest]]
[[Category:Model-written pages]]
[[de:Washington (Bundesstaat)]]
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
      <text xml:space="preserve">{{Infobox settlement|name=Seattle|state=[[Washington (state)|Washington]]}}
'''Seattle''' is the largest city in the state of [[Washington (state)|Washington]], and a Pacific port of the [[United States]]. It lies between Puget Sound and [[Lake Washington]], with a view of the volcano [[Mount Rainier]]. Ferries sail north to [[Victoria, British Columbia|Victoria]] on [[Vancouver Island]], and trains run to [[Vancouver]] in [[British Columbia]].

[[Boeing]] was founded here, and [[Microsoft]] has its headquarters nearby; [[Bill Gates|Gates]] grew up in the city. Many fishermen came from [[Norway]], and [[Bergen]] is a sister city.

{{Portal|Pacific Northwest}}
{{Coord|47.61|-122.33|display=title}}
[[Category:Cities in the United States]]
[[Category:Port cities]]
[[Category:Pacific Northwest]]
[[Category:Model-written pages]]
[[de:Seattle]]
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
      <text xml:space="preserve">{{Infobox company|name=Microsoft|founded=1975|location=[[Washington (state)|Washington]]}}
'''Microsoft''' is a software company from the [[United States]], known for Windows and Office. [[Bill Gates]] and [[Paul Allen]], school friends from [[Seattle]], founded it in 1975 and soon moved it to their home state of [[Washington (state)|Washington]]. Its headquarters are in [[Redmond, Washington|Redmond]], east of [[Lake Washington]].

The company employs researchers in [[Beijing]] and [[New York]], and engineers in [[Shanghai]], [[Oslo]] and [[British Columbia]].

[[Category:Organizations]]
[[Category:Pacific Northwest]]
[[Category:Model-written pages]]
[[de:Microsoft]]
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
      <text xml:space="preserve">{{Infobox mountain|name=Mount Rainier|location=[[Washington (state)|Washington]]}}
'''Mount Rainier''', also called '''Tahoma''', is a volcano and, at about {{convert|4390|m|ft}}, the highest mountain in [[Washington (state)|Washington]]. It belongs to the [[Cascade Range]], which runs from [[British Columbia]] through [[Oregon]] to [[California]], and it carries more glacier ice than any other peak in the [[United States]] outside Alaska.

[[George Vancouver|Vancouver]], a captain from [[Britain]], named it in 1792. Hikers and climbers reach its national park from [[Seattle]], and on clear days it can be seen from as far as [[Victoria, British Columbia|Victoria]] in [[Canada]].

{{Coord|46.853|-121.76|display=title}}
[[Category:Pacific Northwest]]
[[Category:Model-written pages]]
[[de:Mount Rainier]]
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
      <text xml:space="preserve">{{Infobox settlement|name=British Columbia|country=[[Canada]]|capital=[[Victoria, British Columbia|Victoria]]}}
'''British Columbia''' is the westernmost province of [[Canada]], between the Pacific and the Rocky Mountains. To the south it borders the [[United States|American]] states of [[Washington (state)|Washington]], Idaho and Montana. Its capital is [[Victoria, British Columbia|Victoria]], on [[Vancouver Island]]; the largest city is [[Vancouver]], three hours by road from [[Seattle]].

[[George Vancouver]] charted the coast. In 1858 it became a colony of the [[British Empire]] under Governor [[James Douglas (governor)|Douglas]], and the queen, [[Queen Victoria|Victoria]], chose its name.

{{Portal|Pacific Northwest}}
{{Coord|54|-125|display=title}}
[[Category:Canada]]
[[Category:Pacific Northwest]]
[[Category:Model-written pages]]
[[de:British Columbia]]
[[zh:不列颠哥伦比亚]]</text>
    </revision>
  </page>
  <page>
    <title>Victoria, British Columbia</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>17</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=Victoria, British Columbia|province=[[British Columbia]]}}
'''Victoria''' is the capital of the province of [[British Columbia]] in [[Canada]]. The city lies at the southern tip of [[Vancouver Island]], across a strait from the mountains of [[Washington (state)|Washington]] in the [[United States]]. Ferries connect its harbour with [[Seattle]], and seaplanes with [[Vancouver]].

[[James Douglas (governor)|James Douglas]] founded it in 1843 as a trading post of the [[Hudson's Bay Company]], and it was named for [[Queen Victoria]]. Visitors come for its gardens and to watch whales.

{{Coord|48.43|-123.37|display=title}}
[[Category:Canada]]
[[Category:Port cities]]
[[Category:Pacific Northwest]]
[[Category:Model-written pages]]
[[de:Victoria (British Columbia)]]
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
      <text xml:space="preserve">{{Infobox islands|name=Vancouver Island}}
'''Vancouver Island''' is the largest island off the Pacific coast of [[Canada]], and a part of [[British Columbia]]. About half of its people live in and around the city of [[Victoria, British Columbia|Victoria]], where the ferries from [[Seattle]] arrive. A strait separates it from the state of [[Washington (state)|Washington]], and another from [[Vancouver]] on the mainland.

[[James Cook]] landed here in 1778, and it is named after [[George Vancouver]]. From 1849 it was a colony of the [[British Empire]], long governed by [[James Douglas (governor)|Douglas]].

{{Coord|49.6|-125.5|display=title}}
[[Category:Canada]]
[[Category:Pacific Northwest]]
[[Category:Model-written pages]]
[[de:Vancouver Island]]
[[zh:溫哥華島]]</text>
    </revision>
  </page>
  <page>
    <title>Canada</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>19</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=Canada}}
'''Canada''' is a country in North America, north of the [[United States]], with [[Ottawa]] as its capital. It was settled from [[France]] and [[Britain]], and in 1867, during the reign of [[Queen Victoria|Victoria]], became a dominion of the [[British Empire]].

Its provinces reach from the Atlantic to [[British Columbia]], which is governed from the city of [[Victoria, British Columbia|Victoria]] on [[Vancouver Island]] and borders the state of [[Washington (state)|Washington]]. Among the cities of Ontario are [[Toronto]] and [[London, Ontario|London]].

{{Coord|60|-110|display=title}}
[[Category:Countries]]
[[Category:Canada]]
[[Category:Model-written pages]]
[[de:Kanada]]
[[zh:加拿大]]</text>
    </revision>
  </page>
  <page>
    <title>Queen Victoria</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>20</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Featured article}}
{{Infobox person|name=Queen Victoria|birth_date=1819|death_date=1901|birth_place=[[London]]|spouse=[[Prince Albert of Saxe-Coburg and Gotha|Albert]]}}
'''Victoria''' (1819–1901) was queen of the [[United Kingdom]] from 1837, and later empress of [[India]]. She was born and crowned in [[London]], and in 1840 married her cousin, Prince [[Prince Albert of Saxe-Coburg and Gotha|Albert]], who came from [[Germany]]. After his death she wore mourning for the rest of her life.

During her reign of 63 years the [[British Empire]] grew to its greatest power, under prime ministers such as [[Benjamin Disraeli]]. A city in [[Canada]], [[Victoria, British Columbia|Victoria]], and a state of [[Australia]], [[Victoria (state)|Victoria]], are named after her, and so is [[Lake Victoria]].

[[Category:1819 births]]
[[Category:1901 deaths]]
[[Category:British royalty]]
[[Category:Model-written pages]]
[[de:Victoria (Vereinigtes Königreich)]]
[[zh:维多利亚女王]]</text>
    </revision>
  </page>
  <page>
    <title>Prince Albert of Saxe-Coburg and Gotha</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>21</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person|name=Prince Albert of Saxe-Coburg and Gotha|birth_date=1819|death_date=1861|spouse=[[Queen Victoria|Victoria]]}}
'''Prince Albert''' (1819–1861) was the husband of [[Queen Victoria|Victoria]], queen of the [[United Kingdom]]. He was born near [[Coburg]] in [[Germany]] and studied in [[Bonn]], close to [[Cologne]]. The couple married in [[London]] in 1840 and had nine children; the eldest, Princess [[Victoria, Princess Royal|Victoria]], married the heir to the Prussian throne and moved to [[Berlin]].

In 1851 he organised the Great Exhibition, which showed the industry of the [[British Empire]] and the world. Shortly before he died at [[Windsor Castle]], he helped to avert a war with the [[United States]] of [[Abraham Lincoln]].

[[Category:1819 births]]
[[Category:1861 deaths]]
[[Category:British royalty]]
[[Category:Model-written pages]]
[[de:Albert von Sachsen-Coburg und Gotha]]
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
      <text xml:space="preserve">{{Infobox settlement|name=London|country=[[United Kingdom]]}}
'''London''' is the capital and largest city of the [[United Kingdom]]. It lies on the [[River Thames|Thames]], and was the centre of the [[British Empire]]. In 1837 [[Queen Victoria|Victoria]] became the first monarch to live in [[Buckingham Palace]]; a concert hall recalls her husband, Prince [[Prince Albert of Saxe-Coburg and Gotha|Albert]]. The novels of [[Charles Dickens]] describe the city of their day.

It rivals [[New York]] in finance. Trains run under the Channel to [[Paris]], and from [[London Victoria station|Victoria]] station to the south coast. The American writer [[Jack London]] reported on its poor.

{{Portal|Europe}}
{{Coord|51.51|-0.13|display=title}}
[[Category:Capitals]]
[[Category:United Kingdom]]
[[Category:Model-written pages]]
[[de:London]]
[[zh:伦敦]]</text>
    </revision>
  </page>
  <page>
    <title>British Empire</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>23</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">The '''British Empire''' was made up of the colonies and dominions ruled from [[London]] by the [[United Kingdom]]. It lost [[Virginia]] and twelve other colonies to the army of [[George Washington|Washington]] in the [[American Revolutionary War]], but went on to become the largest empire in history.

Under the crown of [[Queen Victoria|Victoria]], whom [[Benjamin Disraeli|Disraeli]] made empress, it included [[India]] and [[Canada]]. In [[Australia]], where [[James Cook]] had claimed the east coast, its colonies included [[New South Wales]] and [[Victoria (state)|Victoria]]. Its merchants opened the port of [[Shanghai]].

[[Category:United Kingdom]]
[[Category:History]]
[[Category:Model-written pages]]
[[de:Britisches Weltreich]]
[[zh:大英帝国]]</text>
    </revision>
  </page>
  <page>
    <title>United Kingdom</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>24</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=United Kingdom|capital=[[London]]}}
The '''United Kingdom''' ('''UK''', or '''Britain''') is a monarchy off the coast of [[France]], made up of England, Scotland, Wales and Northern Ireland. Its capital is [[London]]. In the nineteenth century, when [[Queen Victoria|Victoria]] reigned with Prince [[Prince Albert of Saxe-Coburg and Gotha|Albert]] at her side, it led the world in industry and ruled the [[British Empire]].

Under [[Winston Churchill]] it fought [[Germany]] in the [[World War II|Second World War]], allied with the [[United States]]. It shares its monarch with [[Canada]] and [[Australia]], and the North Sea's oil with [[Norway]].

{{Coord|55|-3|display=title}}
[[Category:Countries]]
[[Category:United Kingdom]]
[[Category:Model-written pages]]
[[de:Vereinigtes Königreich]]
[[zh:英国]]</text>
    </revision>
  </page>
  <page>
    <title>Victoria (state)</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>25</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=Victoria|country=[[Australia]]|capital=[[Melbourne]]}}
'''Victoria''' is a state in the south-east of [[Australia]], and the smallest on the mainland. Its capital is [[Melbourne]]. The [[Murray River]] forms most of its border with [[New South Wales]], and [[Tasmania]] lies across the sea to the south.

It became a separate colony of the [[British Empire]] in 1851, named after [[Queen Victoria]], with [[Charles La Trobe]] at its head. In the same year gold was found at [[Ballarat]], and miners came from [[Britain]] and [[China]]. Its farms produce milk, wool and wine.

{{Portal|Australia}}
{{Coord|-37|144|display=title}}
[[Category:Australia]]
[[Category:Model-written pages]]
[[de:Victoria (Australien)]]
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
      <text xml:space="preserve">{{Infobox settlement|name=Melbourne|state=[[Victoria (state)|Victoria]]}}
'''Melbourne''' is the capital of the state of [[Victoria (state)|Victoria]] and, with [[Sydney]], one of the two great cities of [[Australia]]. It was founded in 1835 on the [[Yarra River]], then a part of [[New South Wales]], and named after [[William Lamb, 2nd Viscount Melbourne|Lord Melbourne]], who was the first prime minister of the young [[Queen Victoria|Victoria]] in [[London]].

Under [[Charles La Trobe|La Trobe]] the gold of [[Ballarat]] began to make it one of the richest cities of the [[British Empire]]. It is known for its trams, cricket and tennis.

{{Portal|Australia}}
{{Coord|-37.81|144.96|display=title}}
[[Category:Australia]]
[[Category:Port cities]]
[[Category:Model-written pages]]
[[de:Melbourne]]
[[zh:墨尔本]]</text>
    </revision>
  </page>
  <page>
    <title>Australia</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>27</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=Australia}}
'''Australia''' is a country and continent in the southern hemisphere, with [[Canberra]] as its capital. Aboriginal peoples had lived there for tens of thousands of years when [[James Cook|Cook]] claimed the east coast for [[Britain]]. Six colonies of the [[British Empire]] formed a federation in 1901, weeks before the death of [[Queen Victoria]].

The most populous states are [[New South Wales]], with [[Sydney]], and [[Victoria (state)|Victoria]], with [[Melbourne]]. The longest river is the [[Murray River|Murray]]. Its largest trading partner is [[China]].

{{Portal|Australia}}
{{Coord|-25|133|display=title}}
[[Category:Countries]]
[[Category:Australia]]
[[Category:Model-written pages]]
[[de:Australien]]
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
      <text xml:space="preserve">{{Infobox river|name=Murray River}}
The '''Murray River''' is the longest river of [[Australia]], at about {{convert|2500|km|mi}}. For much of its course it is the border between the states of [[New South Wales]] and [[Victoria (state)|Victoria]]; it takes in the [[Darling River|Darling]] and reaches the sea in [[South Australia]].

[[Charles Sturt]] named it in 1830 after a minister in [[London]]. Paddle steamers carried wool to the railway for [[Melbourne]], from where it was shipped to [[Britain]]. Today it waters vineyards and orchards.

{{Coord|-35.56|138.88|display=title}}
[[Category:Rivers]]
[[Category:Australia]]
[[Category:Model-written pages]]
[[de:Murray River]]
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
      <text xml:space="preserve">{{Infobox settlement|name=New South Wales}}
'''New South Wales''' is the most populous state of [[Australia]]. Its capital is [[Sydney]], the old rival of [[Melbourne]]. It borders [[Queensland]] to the north and, along the [[Murray River]], [[Victoria (state)|Victoria]] to the south.

[[James Cook]] named the coast in 1770. After the [[American Revolutionary War]], [[Britain]] could no longer send convicts to America, and in 1788 [[Arthur Phillip]] founded a penal colony of the [[British Empire]] here. [[Charles Sturt|Sturt]] explored its rivers.

{{Coord|-32|147|display=title}}
[[Category:Australia]]
[[Category:Model-written pages]]
[[de:New South Wales]]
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
      <text xml:space="preserve">{{Featured article}}
{{Infobox settlement|name=Paris|country=[[France]]}}
'''Paris''' is the capital and largest city of [[France]]. It lies on the [[Seine]], and is known for the [[Louvre]] and the tower of [[Gustave Eiffel]]. [[Napoleon]] crowned himself emperor here, and [[Marie Curie]] discovered radium in the city. The treaty that ended the [[American Revolutionary War]] was signed here, a year before [[Thomas Jefferson|Jefferson]] arrived as an envoy.

Fast trains run to [[London]], [[Cologne]] and [[Berlin]], and the Orient Express once ran to [[Istanbul]]. A small town in Texas is also called [[Paris, Texas|Paris]].

{{Portal|Europe}}
{{Coord|48.857|2.352|display=title}}
[[Category:Capitals]]
[[Category:Europe]]
[[Category:Model-written pages]]
[[de:Paris]]
[[zh:巴黎]]</text>
    </revision>
  </page>
  <page>
    <title>France</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>31</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=France|capital=[[Paris]]}}
'''France''' is a republic in western Europe, with [[Paris]] as its capital. It borders [[Germany]] along the [[Rhine]] and faces the [[United Kingdom]] across the Channel. Its king sent an army to help General [[George Washington|Washington]] in the [[American Revolutionary War]]; a few years later came the revolution from which [[Napoleon]] rose.

After the [[World War II|Second World War]], [[Charles de Gaulle]] and [[Konrad Adenauer]] made peace between the two neighbours, who now lead the [[European Union]]. French is also spoken in [[Canada]].

{{Coord|47|2|display=title}}
[[Category:Countries]]
[[Category:Europe]]
[[Category:Model-written pages]]
[[de:Frankreich]]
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
      <text xml:space="preserve">{{Infobox settlement|name=Berlin|country=[[Germany]]}}
'''Berlin''' is the capital and largest city of [[Germany]], on the river [[Spree]]. [[Albert Einstein]] worked here until he left for the [[United States]]. After the [[World War II|Second World War]] the city was divided, and from 1961 to 1989 a wall ran through it; [[Willy Brandt]], who had spent years of exile in [[Oslo]], was mayor of the western half when it went up.

Trains run to [[Cologne]] and [[Paris]]. Its partner cities include [[London]], [[Istanbul]] and [[Beijing]].

{{Portal|Europe}}
{{Coord|52.52|13.405|display=title}}
[[Category:Capitals]]
[[Category:Cities in Germany]]
[[Category:Model-written pages]]
[[de:Berlin]]
[[zh:柏林]]</text>
    </revision>
  </page>
  <page>
    <title>Cologne</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>33</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=Cologne|country=[[Germany]]}}
'''Cologne''' ({{lang|de|Köln}}) is the largest city on the [[Rhine]] and the fourth largest in [[Germany]]. The Romans founded it, and it is known for its [[Cologne Cathedral|cathedral]] and its carnival. Under [[Napoleon]] it belonged to [[France]]. [[Konrad Adenauer]] was its mayor before he became chancellor in nearby [[Bonn]].

Fast trains run to [[Berlin]] and [[Paris]]. Its partner cities include [[Istanbul]] and [[Beijing]].

{{Coord|50.94|6.96|display=title}}
[[Category:Cities in Germany]]
[[Category:Model-written pages]]
[[de:Köln]]
[[zh:科隆]]</text>
    </revision>
  </page>
  <page>
    <title>Germany</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>34</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=Germany|capital=[[Berlin]]}}
'''Germany''' is a federal republic in central Europe, east of [[France]], and the most populous member of the [[European Union]]. Its capital is [[Berlin]]; other large cities are [[Hamburg]], Munich and [[Cologne]] on the [[Rhine]].

After its defeat in the [[World War II|Second World War]] by the [[United States]], the [[United Kingdom]] and the Soviet Union it was divided until 1990. [[Konrad Adenauer|Adenauer]] and [[Willy Brandt|Brandt]] were chancellors of the western state. It buys much of its gas from [[Norway]].

{{Coord|51|10|display=title}}
[[Category:Countries]]
[[Category:Europe]]
[[Category:Model-written pages]]
[[de:Deutschland]]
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
      <text xml:space="preserve">{{Infobox settlement|name=Oslo|country=[[Norway]]}}
'''Oslo''', formerly '''Christiania''', is the capital and largest city of [[Norway]]. It lies at the head of a fjord and has cold, snowy winters. A railway crosses the mountains to [[Bergen]], and ferries sail to [[Copenhagen]] and to Kiel in [[Germany]].

[[Henrik Ibsen]] and [[Edvard Munch]] lived here, and [[Grieg]] conducted its orchestra. The [[Nobel Peace Prize]] is awarded in the city; [[Theodore Roosevelt|Roosevelt]] and [[Willy Brandt]] are among its winners. [[Shanghai]] is a partner city.

{{Portal|Europe}}
{{Coord|59.91|10.75|display=title}}
[[Category:Capitals]]
[[Category:Norway]]
[[Category:Port cities]]
[[Category:Model-written pages]]
[[de:Oslo]]
[[zh:奥斯陆]]</text>
    </revision>
  </page>
  <page>
    <title>Bergen</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>36</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=Bergen|country=[[Norway]]}}
'''Bergen''' is the second largest city of [[Norway]], a wet and mild port among the fjords of the west coast. In the Middle Ages merchants of the [[Hanseatic League]] from [[Germany]] traded here in dried fish, as they did in cloth in [[London]] and wine in [[Cologne]].

The composer [[Edvard Grieg]] was born in the city, and [[Henrik Ibsen|Ibsen]] worked at its theatre. The train to [[Oslo]] takes about seven hours. [[Seattle]] is a sister city.

{{Coord|60.39|5.32|display=title}}
[[Category:Norway]]
[[Category:Port cities]]
[[Category:Model-written pages]]
[[de:Bergen (Norwegen)]]
[[zh:卑爾根]]</text>
    </revision>
  </page>
  <page>
    <title>Norway</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>37</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=Norway|capital=[[Oslo]]}}
'''Norway''' is a kingdom of mountains and fjords in northern Europe, west of [[Sweden]]. Its capital is [[Oslo]], and its second city [[Bergen]]. It sells fish, oil and gas to [[Germany]], [[France]] and the [[United Kingdom]], but is no member of the [[European Union]].

Its best-known artists are [[Henrik Ibsen]], [[Edvard Munch]] and [[Edvard Grieg]]. Many Norwegians emigrated to the [[United States]], some to fish and fell timber around [[Seattle]] in [[Washington (state)|Washington]].

{{Coord|61|8|display=title}}
[[Category:Countries]]
[[Category:Norway]]
[[Category:Model-written pages]]
[[de:Norwegen]]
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
      <text xml:space="preserve">{{Infobox settlement|name=Istanbul}}
'''Istanbul''' ({{lang|tr|İstanbul}}), formerly '''Constantinople''', is the largest city of [[Turkey]]. It lies on both sides of the [[Bosporus]], in Europe and Asia, and was the capital of the Byzantine and Ottoman empires. Silk from [[China]] reached its markets overland.

[[Britain]] and [[France]] occupied it after the First World War, and [[Mustafa Kemal Atatürk|Atatürk]] moved the capital to Ankara. The Orient Express ran here from [[Paris]]. Its partner cities include [[Berlin]], [[Cologne]] and [[Shanghai]].

{{Coord|41.01|28.96|display=title}}
[[Category:Europe]]
[[Category:Port cities]]
[[Category:Model-written pages]]
[[de:Istanbul]]
[[zh:伊斯坦布尔]]</text>
    </revision>
  </page>
  <page>
    <title>Beijing</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>39</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox settlement|name=Beijing|country=[[China]]}}
'''Beijing''' ({{lang|zh|北京}}), also '''Peking''', is the capital of [[China]]. Emperors ruled from its [[Forbidden City]] for five centuries, and in 1949 [[Mao Zedong]] proclaimed the People's Republic here. The city held the Olympic Games of 2008 and 2022.

Fast trains and frequent flights connect it with [[Shanghai]]. It is home to [[Peking University]] and a laboratory of [[Microsoft]]. Its partner cities include [[New York]], [[Berlin]], [[Cologne]] and the American capital, [[Washington, D.C.|Washington]].

{{Coord|39.91|116.4|display=title}}
[[Category:Capitals]]
[[Category:China]]
[[Category:Model-written pages]]
[[de:Peking]]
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
      <text xml:space="preserve">{{Infobox settlement|name=Shanghai|country=[[China]]}}
'''Shanghai''' ({{lang|zh|上海}}) is the largest city of [[China]] and the busiest container port in the world, near the mouth of the [[Yangtze]]. After the Opium War the [[British Empire]], [[France]] and the [[United States]] held settlements here. The writer [[Lu Xun]] spent his last years in the city, and [[Deng Xiaoping]] backed its growth into a centre of finance.

Fast trains reach [[Beijing]] in under five hours. [[New York University]] has a campus here, and [[Oslo]] and [[Istanbul]] are partner cities.

{{Coord|31.23|121.47|display=title}}
[[Category:China]]
[[Category:Port cities]]
[[Category:Model-written pages]]
[[de:Shanghai]]
[[zh:上海市]]</text>
    </revision>
  </page>
  <page>
    <title>China</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>41</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox country|name=China|capital=[[Beijing]]}}
'''China''' is a country in East Asia with about 1.4 billion people. Its capital is [[Beijing]], and its largest city [[Shanghai]], by the mouth of the [[Yangtze]]. It lost [[Hong Kong]] to the [[British Empire]] in the nineteenth century and regained it in 1997.

[[Mao Zedong|Mao]] founded the People's Republic in 1949, and [[Deng Xiaoping]] opened its economy, visiting the [[White House]] in [[Washington, D.C.|Washington]] in 1979. It trades heavily with the [[United States]], [[Germany]] and [[Australia]].

{{Coord|35|103|display=title}}
[[Category:Countries]]
[[Category:China]]
[[Category:Model-written pages]]
[[de:Volksrepublik China]]
[[zh:中华人民共和国]]</text>
    </revision>
  </page>
  <page>
    <title>Edvard Grieg</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>42</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox person|name=Edvard Grieg|birth_date=15 June 1843|death_date=4 September 1907|birth_place=[[Bergen]]|death_place=[[Bergen]]|nationality=[[Norway]]}}
'''Edvard Grieg''' (1843–1907) was a composer and pianist from [[Norway]]. He was born in [[Bergen]], and on the advice of the violinist [[Ole Bull]] went to study in [[Leipzig]] in [[Germany]]. He later conducted in [[Oslo]] and wrote the music for ''Peer Gynt'', a play by [[Henrik Ibsen|Ibsen]].

His tours took him to [[Paris]], [[Berlin]] and [[London]], and in 1897 he played for [[Queen Victoria|Victoria]] at [[Windsor Castle]].

[[Category:1843 births]]
[[Category:1907 deaths]]
[[Category:Norway]]
[[Category:People]]
[[Category:Model-written pages]]</text>
    </revision>
  </page>
  <page>
    <title>List of national capitals</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>43</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">These cities are the '''capitals''' of their countries.

* [[Beijing]]
* [[Berlin]]
* [[London]]
* [[Oslo]]
* [[Paris]]
* [[Washington, D.C.]]

[[Category:Capitals]]
[[de:Liste der Hauptstädte]]
[[zh:首都列表]]</text>
    </revision>
  </page>
  <page>
    <title>List of presidents of the United States</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>44</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">These are some of the early presidents, in the order of their terms.

* [[George Washington]]
* [[Thomas Jefferson]]
* [[Abraham Lincoln]]

[[Category:Presidents of the United States]]
[[de:Liste der Präsidenten der Vereinigten Staaten]]
[[zh:美国总统列表]]</text>
    </revision>
  </page>
  <page>
    <title>List of places named after Queen Victoria</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>45</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">These places bear the name of the queen.

* [[Victoria (state)]]
* [[Victoria, British Columbia]]

[[Category:Places]]
[[de:Liste nach Königin Victoria benannter Orte]]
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
      <text xml:space="preserve">'''Washington''' is the name of:
* [[George Washington]], the first president of the United States
* [[Washington, D.C.]], the capital of the United States
* [[Washington (state)]], a state on the Pacific coast
* [[Booker T. Washington]], an educator

{{Disambiguation}}
[[de:Washington]]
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
      <text xml:space="preserve">'''Victoria''' is the name of:
* [[Queen Victoria]], a British monarch
* [[Victoria (state)]], a state of Australia
* [[Victoria, British Columbia]], a city in Canada
* [[Lake Victoria]], a lake in Africa

{{Disambiguation}}
[[de:Victoria]]
[[zh:维多利亚]]</text>
    </revision>
  </page>
  <page>
    <title>USA</title>
    <ns>0</ns>
    <id>48</id>
    <redirect title="United States" />
    <revision>
      <id>48</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United States]]</text>
    </revision>
  </page>
  <page>
    <title>U.S.</title>
    <ns>0</ns>
    <id>49</id>
    <redirect title="United States" />
    <revision>
      <id>49</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United States]]</text>
    </revision>
  </page>
  <page>
    <title>United States of America</title>
    <ns>0</ns>
    <id>50</id>
    <redirect title="United States" />
    <revision>
      <id>50</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United States]]</text>
    </revision>
  </page>
  <page>
    <title>New York</title>
    <ns>0</ns>
    <id>51</id>
    <redirect title="New York City" />
    <revision>
      <id>51</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[New York City]]</text>
    </revision>
  </page>
  <page>
    <title>NYC</title>
    <ns>0</ns>
    <id>52</id>
    <redirect title="New York City" />
    <revision>
      <id>52</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[New York City]]</text>
    </revision>
  </page>
  <page>
    <title>NYU</title>
    <ns>0</ns>
    <id>53</id>
    <redirect title="New York University" />
    <revision>
      <id>53</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[New York University]]</text>
    </revision>
  </page>
  <page>
    <title>Washington DC</title>
    <ns>0</ns>
    <id>54</id>
    <redirect title="Washington, D.C." />
    <revision>
      <id>54</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Washington, D.C.]]</text>
    </revision>
  </page>
  <page>
    <title>District of Columbia</title>
    <ns>0</ns>
    <id>55</id>
    <redirect title="Washington, D.C." />
    <revision>
      <id>55</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Washington, D.C.]]</text>
    </revision>
  </page>
  <page>
    <title>Washington State</title>
    <ns>0</ns>
    <id>56</id>
    <redirect title="Washington (state)" />
    <revision>
      <id>56</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Washington (state)]]</text>
    </revision>
  </page>
  <page>
    <title>Lincoln</title>
    <ns>0</ns>
    <id>57</id>
    <redirect title="Abraham Lincoln" />
    <revision>
      <id>57</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Abraham Lincoln]]</text>
    </revision>
  </page>
  <page>
    <title>Potomac</title>
    <ns>0</ns>
    <id>58</id>
    <redirect title="Potomac River" />
    <revision>
      <id>58</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Potomac River]]</text>
    </revision>
  </page>
  <page>
    <title>Prince Albert</title>
    <ns>0</ns>
    <id>59</id>
    <redirect title="Prince Albert of Saxe-Coburg and Gotha" />
    <revision>
      <id>59</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Prince Albert of Saxe-Coburg and Gotha]]</text>
    </revision>
  </page>
  <page>
    <title>UK</title>
    <ns>0</ns>
    <id>60</id>
    <redirect title="United Kingdom" />
    <revision>
      <id>60</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United Kingdom]]</text>
    </revision>
  </page>
  <page>
    <title>Britain</title>
    <ns>0</ns>
    <id>61</id>
    <redirect title="United Kingdom" />
    <revision>
      <id>61</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[United Kingdom]]</text>
    </revision>
  </page>
  <page>
    <title>Köln</title>
    <ns>0</ns>
    <id>62</id>
    <redirect title="Cologne" />
    <revision>
      <id>62</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Cologne]]</text>
    </revision>
  </page>
  <page>
    <title>Peking</title>
    <ns>0</ns>
    <id>63</id>
    <redirect title="Beijing" />
    <revision>
      <id>63</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Beijing]]</text>
    </revision>
  </page>
  <page>
    <title>Constantinople</title>
    <ns>0</ns>
    <id>64</id>
    <redirect title="Istanbul" />
    <revision>
      <id>64</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Istanbul]]</text>
    </revision>
  </page>
  <page>
    <title>İstanbul</title>
    <ns>0</ns>
    <id>65</id>
    <redirect title="Istanbul" />
    <revision>
      <id>65</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Istanbul]]</text>
    </revision>
  </page>
  <page>
    <title>Christiania</title>
    <ns>0</ns>
    <id>66</id>
    <redirect title="Oslo" />
    <revision>
      <id>66</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Oslo]]</text>
    </revision>
  </page>
  <page>
    <title>Victoria, Australia</title>
    <ns>0</ns>
    <id>67</id>
    <redirect title="Victoria (state)" />
    <revision>
      <id>67</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Victoria (state)]]</text>
    </revision>
  </page>
  <page>
    <title>Revolutionary War</title>
    <ns>0</ns>
    <id>68</id>
    <redirect title="American Revolutionary War" />
    <revision>
      <id>68</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[American Revolutionary War]]</text>
    </revision>
  </page>
  <page>
    <title>Grieg</title>
    <ns>0</ns>
    <id>69</id>
    <redirect title="Edvard Grieg" />
    <revision>
      <id>69</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Edvard Grieg]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Main topics</title>
    <ns>14</ns>
    <id>70</id>
    <revision>
      <id>70</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[de:Kategorie:Sachsystematik]]
[[zh:Category:页面分类]]</text>
    </revision>
  </page>
  <page>
    <title>Category:People</title>
    <ns>14</ns>
    <id>71</id>
    <revision>
      <id>71</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Main topics]]
[[de:Kategorie:Person]]
[[zh:Category:人物]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Places</title>
    <ns>14</ns>
    <id>72</id>
    <revision>
      <id>72</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Main topics]]
[[de:Kategorie:Geographie]]
[[zh:Category:地理]]</text>
    </revision>
  </page>
  <page>
    <title>Category:History</title>
    <ns>14</ns>
    <id>73</id>
    <revision>
      <id>73</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Main topics]]
[[de:Kategorie:Geschichte]]
[[zh:Category:历史]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Organizations</title>
    <ns>14</ns>
    <id>74</id>
    <revision>
      <id>74</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Main topics]]
[[de:Kategorie:Organisation]]
[[zh:Category:组织]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Countries</title>
    <ns>14</ns>
    <id>75</id>
    <revision>
      <id>75</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]
[[de:Kategorie:Staat]]
[[zh:Category:国家]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities</title>
    <ns>14</ns>
    <id>76</id>
    <revision>
      <id>76</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]
[[de:Kategorie:Stadt]]
[[zh:Category:城市]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Rivers</title>
    <ns>14</ns>
    <id>77</id>
    <revision>
      <id>77</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]
[[de:Kategorie:Fluss]]
[[zh:Category:河流]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Capitals</title>
    <ns>14</ns>
    <id>78</id>
    <revision>
      <id>78</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Cities]]
[[de:Kategorie:Hauptstadt]]
[[zh:Category:首都]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Port cities</title>
    <ns>14</ns>
    <id>79</id>
    <revision>
      <id>79</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Cities]]
[[de:Kategorie:Hafenstadt]]
[[zh:Category:港口城市]]</text>
    </revision>
  </page>
  <page>
    <title>Category:North America</title>
    <ns>14</ns>
    <id>80</id>
    <revision>
      <id>80</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]
[[de:Kategorie:Nordamerika]]
[[zh:Category:北美洲]]</text>
    </revision>
  </page>
  <page>
    <title>Category:United States</title>
    <ns>14</ns>
    <id>81</id>
    <revision>
      <id>81</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:North America]]
[[de:Kategorie:Vereinigte Staaten]]
[[zh:Category:美国]]</text>
    </revision>
  </page>
  <page>
    <title>Category:History of the United States</title>
    <ns>14</ns>
    <id>82</id>
    <revision>
      <id>82</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:United States]]
[[Category:History]]
[[de:Kategorie:Geschichte der Vereinigten Staaten]]
[[zh:Category:美國歷史]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Presidents of the United States</title>
    <ns>14</ns>
    <id>83</id>
    <revision>
      <id>83</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:History of the United States]]
[[Category:People]]
[[de:Kategorie:Präsident der Vereinigten Staaten]]
[[zh:Category:美国总统]]</text>
    </revision>
  </page>
  <page>
    <title>Category:States of the United States</title>
    <ns>14</ns>
    <id>84</id>
    <revision>
      <id>84</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:United States]]
[[de:Kategorie:Bundesstaat der Vereinigten Staaten]]
[[zh:Category:美国州份]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in the United States</title>
    <ns>14</ns>
    <id>85</id>
    <revision>
      <id>85</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:United States]]
[[Category:Cities]]
[[de:Kategorie:Ort in den Vereinigten Staaten]]
[[zh:Category:美国城市]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Pacific Northwest</title>
    <ns>14</ns>
    <id>86</id>
    <revision>
      <id>86</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:North America]]
[[de:Kategorie:Pazifischer Nordwesten]]
[[zh:Category:太平洋西北地区]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Canada</title>
    <ns>14</ns>
    <id>87</id>
    <revision>
      <id>87</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:North America]]
[[de:Kategorie:Kanada]]
[[zh:Category:加拿大]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Europe</title>
    <ns>14</ns>
    <id>88</id>
    <revision>
      <id>88</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]
[[de:Kategorie:Europa]]
[[zh:Category:欧洲]]</text>
    </revision>
  </page>
  <page>
    <title>Category:United Kingdom</title>
    <ns>14</ns>
    <id>89</id>
    <revision>
      <id>89</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Europe]]
[[de:Kategorie:Vereinigtes Königreich]]
[[zh:Category:英国]]</text>
    </revision>
  </page>
  <page>
    <title>Category:British royalty</title>
    <ns>14</ns>
    <id>90</id>
    <revision>
      <id>90</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:United Kingdom]]
[[Category:People]]
[[de:Kategorie:Britisches Königshaus]]
[[zh:Category:英國王室]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Cities in Germany</title>
    <ns>14</ns>
    <id>91</id>
    <revision>
      <id>91</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Europe]]
[[Category:Cities]]
[[de:Kategorie:Ort in Deutschland]]
[[zh:Category:德国城市]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Norway</title>
    <ns>14</ns>
    <id>92</id>
    <revision>
      <id>92</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Europe]]
[[de:Kategorie:Norwegen]]
[[zh:Category:挪威]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Australia</title>
    <ns>14</ns>
    <id>93</id>
    <revision>
      <id>93</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]
[[de:Kategorie:Australien]]
[[zh:Category:澳大利亚]]</text>
    </revision>
  </page>
  <page>
    <title>Category:China</title>
    <ns>14</ns>
    <id>94</id>
    <revision>
      <id>94</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Category:Places]]
[[de:Kategorie:China]]
[[zh:Category:中国]]</text>
    </revision>
  </page>
  <page>
    <title>Category:Model-written pages</title>
    <ns>14</ns>
    <id>95</id>
    <revision>
      <id>95</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">__HIDDENCAT__
[[de:Kategorie:Von einem Modell geschrieben]]
[[zh:Category:模型撰写的页面]]</text>
    </revision>
  </page>
  <page>
    <title>Portal:United States</title>
    <ns>100</ns>
    <id>96</id>
    <revision>
      <id>96</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">* [[United States]]
* [[George Washington]]
* [[Washington, D.C.]]
* [[New York City]]

[[:Category:United States]]

[[de:Portal:Vereinigte Staaten]]
[[zh:Portal:美国]]</text>
    </revision>
  </page>
  <page>
    <title>Portal:Europe</title>
    <ns>100</ns>
    <id>97</id>
    <revision>
      <id>97</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">* [[Paris]]
* [[Berlin]]
* [[London]]
* [[Oslo]]

[[:Category:Europe]]

[[de:Portal:Europa]]
[[zh:Portal:欧洲]]</text>
    </revision>
  </page>
  <page>
    <title>Portal:Australia</title>
    <ns>100</ns>
    <id>98</id>
    <revision>
      <id>98</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">* [[Australia]]
* [[Melbourne]]
* [[Victoria (state)]]

[[:Category:Australia]]

[[de:Portal:Australien]]
[[zh:Portal:澳大利亚]]</text>
    </revision>
  </page>
  <page>
    <title>Portal:Pacific Northwest</title>
    <ns>100</ns>
    <id>99</id>
    <revision>
      <id>99</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">* [[Seattle]]
* [[Washington (state)]]
* [[British Columbia]]

[[:Category:Pacific Northwest]]

[[de:Portal:Pazifischer Nordwesten]]
[[zh:Portal:太平洋西北地区]]</text>
    </revision>
  </page>
</mediawiki>
