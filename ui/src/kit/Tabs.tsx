// The pages of a dialog, under a row of tabs. On a short screen the tabs stand at the side.

import type { ReactNode } from "react";
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from "react-aria-components";
import { Icon } from "./Icon";
import type { IconName } from "./icons";
import { useCue } from "./useCue";
import { useMediaQuery } from "./useMediaQuery";

export interface Page<Id> {
  id: Id;
  icon: IconName;
  label: string;
  content: ReactNode;
}

interface TabsProps<Id> {
  label: string;
  pages: Page<Id>[];
  first: Id;
}

export function Tabs<Id extends string>({ label, pages, first }: TabsProps<Id>) {
  const sound = useCue("toggle");
  const isTall = useMediaQuery("(min-height: 500px)");
  return (
    <AriaTabs
      className="tabs"
      defaultSelectedKey={first}
      onSelectionChange={sound}
      orientation={isTall ? "horizontal" : "vertical"}
    >
      <TabList className="tab-list" aria-label={label}>
        {pages.map(({ id, icon, label: name }) => (
          <Tab key={id} id={id} className="tab focusable">
            <Icon name={icon} />
            {name}
          </Tab>
        ))}
      </TabList>
      {pages.map(({ id, content }) => (
        <TabPanel key={id} id={id} className="tab-page focusable">
          {content}
        </TabPanel>
      ))}
    </AriaTabs>
  );
}
